"""A chain of MAX7219 LED drivers on an SPI bus.

A chip keeps its 64 LEDs in eight registers, which the datasheet calls digits. One burst on the bus has two
bytes for each chip, a register and its new value. All chips take theirs when CS rises.
"""

from picotris.compat import bind, const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Bus(Protocol):
        def write(self, __data: bytearray) -> object: ...


# Datasheet, table 2.
_NO_OP = const(0x00)
_DECODE_MODE = const(0x09)
_INTENSITY = const(0x0A)
_SCAN_LIMIT = const(0x0B)
_SHUTDOWN = const(0x0C)
_DISPLAY_TEST = const(0x0F)

# Shutdown comes last, so that a chip wakes only with its digits in place.
_REFRESH_ORDER = (_DISPLAY_TEST, _DECODE_MODE, _INTENSITY, _SCAN_LIMIT, 1, 2, 3, 4, 5, 6, 7, 8, _SHUTDOWN)


class Max7219:
    """Write `digits` (eight bytes a chip, the farthest chip first) and call `flush`.

    `cs` must be low when it is handed over, because any rising edge latches what the chips hold.
    """

    def __init__(self, spi: "Bus", cs: "Callable[[int], object]", chips: int) -> None:
        self.digits = bytearray(8 * chips)
        self._write = spi.write
        self._cs = cs
        self._chips = chips
        self._shown = bytearray(8 * chips)
        self._cursors = bytearray(chips)
        self._burst = bytearray(2 * chips)
        self._controls = bytearray(16)
        self._controls[_SCAN_LIMIT] = 7
        self._brightness: "int | None" = None
        self._refresh_index = 0
        bind(self, "flush")
        # Shut the chips down before test mode is ended, or they would show their old digits for a moment.
        for register in (_NO_OP, _SHUTDOWN):
            self._send_register(register)
        for _ in _REFRESH_ORDER:
            self.refresh()

    def set_brightness(self, level: "int | None") -> None:
        """An intensity from 0 to 15, or None for dark."""
        if level != self._brightness:
            self._brightness = level
            self._controls[_INTENSITY] = level or 0
            self._controls[_SHUTDOWN] = 0 if level is None else 1
            self._send_register(_INTENSITY)
            self._send_register(_SHUTDOWN)

    def refresh(self) -> None:
        """Rewrite the next of the 13 registers: nothing can be read back, so noise has no other cure."""
        self._send_register(_REFRESH_ORDER[self._refresh_index])
        self._refresh_index = (self._refresh_index + 1) % len(_REFRESH_ORDER)

    @micropython.viper
    def flush(self) -> object:
        """Send the digits that changed. Each burst gives every chip the next of its own changed digits."""
        digits = ptr8(self.digits)
        shown = ptr8(self._shown)
        cursors = ptr8(self._cursors)
        buffer = self._burst
        burst = ptr8(buffer)
        chips = int(self._chips)
        write = self._write
        cs = self._cs
        for chip in range(chips):
            cursors[chip] = 8 * chip
        while True:
            changes = word = end = 0
            for chip in range(chips):
                index = cursors[chip]
                end += 8
                while index < end and digits[index] == shown[index]:
                    index += 1
                if index < end:
                    burst[word] = (index & 7) + 1
                    burst[word + 1] = shown[index] = digits[index]
                    index += 1
                    changes = 1
                else:
                    burst[word] = burst[word + 1] = _NO_OP
                cursors[chip] = index
                word += 2
            if changes == 0:
                break
            cs(0)
            write(buffer)
            cs(1)

    @micropython.viper
    def _send_register(self, register: int) -> object:
        shown = ptr8(self._shown)
        burst = ptr8(self._burst)
        value = ptr8(self._controls)[register]
        for chip in range(int(self._chips)):
            if register >= 1 and register <= 8:
                value = shown[8 * chip + register - 1]
            burst[2 * chip] = register
            burst[2 * chip + 1] = value
        self._cs(0)
        self._write(self._burst)
        self._cs(1)
