"""What is added to rp2040py's chip: the LED chain on its pins, noise, and a tap on its flash."""

import random
from collections.abc import Callable

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals import ssi
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.rp2040 import RP2040

from picotris.board import Board
from picotris_host.sim.chips import Chain

_FUNCTION_SPI = 1
_ROSC_PAGE = 0x40060
_ROSC_RANDOMBIT = 0x1C
_FLASH_WRITES = (ssi.CMD_PAGE_PROGRAM, ssi.CMD_SECTOR_ERASE, ssi.CMD_BLOCK_ERASE)


class ChainWires:
    """SCK, MOSI and CS. Each byte takes its time on the wire, be it sent by an SPI block or pin by pin.

    `sending_ms` is how long the latest burst took, from its first bit to its last.
    """

    def __init__(self, chip: RP2040, board: Board, chain: Chain) -> None:
        self.sending_ms = 0.0
        self._chain = chain
        self._clock = chip.clock
        self._first_bit_ns: float | None = None
        self._spi_pins = chip.gpio[board.sck], chip.gpio[board.mosi]
        self._byte = self._bits = 0
        self._byte_sent = chip.clock.create_alarm(self._deliver)
        if board.spi_bus is None:
            chip.gpio[board.sck].add_listener(self._on_sck)
        else:
            self._spi = chip.spi[board.spi_bus]
            self._spi.on_transmit = self._transmit
        chip.gpio[board.cs].add_listener(self._on_cs)

    def release(self) -> None:
        """A reset drops the byte on the wire, and leaves CS to its pull-down."""
        self._byte_sent.cancel()
        self._bits = 0
        self._chain.set_cs(0)

    def _transmit(self, byte: int) -> None:
        self._note_bit()
        self._byte = byte
        self._byte_sent.schedule(round(8e9 / self._spi.clock_frequency))

    def _deliver(self) -> None:
        self._note_bit()
        if all(pin.function_select == _FUNCTION_SPI for pin in self._spi_pins):
            self._chain.write(bytes([self._byte]))
        self._spi.complete_transmit(0)

    def _on_sck(self, state: GPIOPinState, _before: GPIOPinState) -> None:
        self._note_bit()
        if state == GPIOPinState.HIGH:
            self._byte = (self._byte << 1 | (self._spi_pins[1].value == GPIOPinState.HIGH)) & 0xFF
            self._bits = (self._bits + 1) % 8
            if not self._bits:
                self._chain.write(bytes([self._byte]))

    def _note_bit(self) -> None:
        if self._first_bit_ns is None:
            self._first_bit_ns = self._clock.nanos
        self.sending_ms = (self._clock.nanos - self._first_bit_ns) / 1e6

    def _on_cs(self, state: GPIOPinState, _before: GPIOPinState) -> None:
        self._first_bit_ns = None
        self._chain.set_cs(state in (GPIOPinState.HIGH, GPIOPinState.INPUT_PULL_UP))


class RingOscillator(BasePeripheral):
    """The source of `os.urandom`, seeded so that runs repeat."""

    def __init__(self, chip: RP2040, seed: int) -> None:
        super().__init__(chip, "ROSC_BASE")
        self._noise = random.Random(seed)
        chip.peripherals[_ROSC_PAGE] = self

    def read_uint32(self, offset: int) -> int:
        return self._noise.getrandbits(1) if offset == _ROSC_RANDOMBIT else super().read_uint32(offset)


def before_flash_writes(chip: RP2040, callback: Callable[[], None]) -> None:
    """Call back before each page is programmed and each sector is erased."""
    apply_command = chip.ssi._apply_command

    def announce_and_apply() -> None:
        command = chip.ssi._tx_buffer
        if command and command[0] in _FLASH_WRITES:
            callback()
        apply_command()

    chip.ssi._apply_command = announce_and_apply  # type: ignore[method-assign]
