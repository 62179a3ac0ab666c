"""Debounced buttons.

A press counts at its first edge, once the contact has stayed closed for 50 us. A release
counts once the contact has stayed open for longer than any bounce lasts.
"""

from picotris.compat import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_SPIKE_US = const(50)
_RELEASE_MS = const(12)  # 10 ms of bounce, and the error of a clock that counts whole milliseconds
_NOT_DUE_MS = const(1000)
_NO_PIN = const(0xFF)
_ALL_BITS = const(0x3FFFFFFF)


class Buttons:
    """Call `on_edge` from the pins' hard interrupt, and `scan` when `stirred` or after `due_ms`.

    `pins[n]` is the GPIO of the button with bit n, or None. `read_levels` returns all GPIO
    levels as one int, and a closed contact reads as `closed_level`. `clock_us` may wrap at 2^30.
    """

    def __init__(
        self,
        pins: "Sequence[int | None]",
        closed_level: int,
        read_levels: "Callable[[], int]",
        clock_us: "Callable[[], int]",
    ) -> None:
        self.stirred = False
        self.due_ms = _NOT_DUE_MS
        self._pins = bytearray(_NO_PIN if pin is None else pin for pin in pins)
        self._inverted = 0 if closed_level else _ALL_BITS
        self._read_levels = read_levels
        self._clock_us = clock_us
        # A closure is waiting where these two differ. Each has one writer, so no lock is needed.
        self._raised = self._taken = 0
        self._held = self._opened = 0
        self._open_ms = bytearray(8)

    def on_edge(self, _pin: object) -> None:
        self.stirred = True
        fresh = self._closed(0) & ~(self._raised ^ self._taken)
        if fresh:
            self._raised ^= fresh & self._closed(_SPIKE_US)

    def scan(self, elapsed_ms: int) -> int:
        """The mask of the buttons that are held. A tap since the last scan is always in it."""
        self.stirred = False
        raised = self._raised
        touched = raised ^ self._taken
        self._taken = raised
        if self._held:
            self._held |= touched
            self._time_releases(touched, elapsed_ms)
        elif touched:
            # The usual press. Whether it is over already can wait until its picture is out.
            self._held = touched
            self.due_ms = 1
        return self._held

    @micropython.viper
    def _time_releases(self, touched: int, elapsed_ms: int) -> object:
        open_ms = ptr8(self._open_ms)
        held = int(self._held)
        opened = held & (int(self._closed(0)) ^ 0xFF)
        quiet = opened & int(self._opened) & (touched ^ 0xFF)
        due_ms = _NOT_DUE_MS
        for button in range(8):
            if opened >> button & 1:
                ms = 0
                if quiet >> button & 1:
                    ms = open_ms[button] + elapsed_ms
                if ms >= _RELEASE_MS:
                    held ^= 1 << button
                else:
                    open_ms[button] = ms
                    if _RELEASE_MS - ms < due_ms:
                        due_ms = _RELEASE_MS - ms
        self._held = held
        self._opened = opened & held
        self.due_ms = due_ms

    @micropython.viper
    def _closed(self, watch_us: int) -> int:
        """The buttons that are closed now, and stay so for `watch_us`."""
        read_levels = self._read_levels
        inverted = int(self._inverted)
        contacts = int(read_levels()) ^ inverted
        if watch_us:
            # Watched all the while: two samples would take a train of spikes for a press.
            clock_us = self._clock_us
            start_us = now_us = int(clock_us())
            while (now_us - start_us) & _ALL_BITS < watch_us:
                now_us = int(clock_us())
                contacts &= int(read_levels()) ^ inverted
        pins = ptr8(self._pins)
        closed = 0
        for button in range(8):
            if pins[button] != _NO_PIN and contacts >> pins[button] & 1:
                closed |= 1 << button
        return closed
