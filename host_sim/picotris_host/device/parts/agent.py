"""Runs on the Pico, where `check` sends it as text. It works the parts through the game's own drivers.

Only those drivers make outputs. Every pin that this file sets up itself is an input.
"""

from time import sleep_ms

from machine import Pin

from picotris.pico import parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SAMPLE_MS = 10


class Parts:
    """`read_analog` is the function in `device/agent.py`, which the Pico has been sent already."""

    def __init__(self, wiring: bytes, watched_pins: "list[int]", read_analog: "Callable[[int], int]") -> None:
        board = parts.load_board()
        assert board
        # SPI may claim a MISO pin, so the panel is made first, and the inputs take that pin back.
        self._panel = parts.make_panel(board, [])
        self._panel.set_wiring(bytearray(wiring))
        self._panel.set_brightness(0)  # the lowest step, at which any supply can light all the LEDs
        self._buzzer = parts.make_buzzer(board, [])
        self._closed_level, pull = (0, Pin.PULL_UP) if board.buttons_to == "gnd" else (1, Pin.PULL_DOWN)
        self._inputs = [(pin, Pin(pin, Pin.IN, pull)) for pin in watched_pins]
        self._stick_pins = [pin for pin, _ in board.joystick or ()]
        self._read_analog = read_analog

    def show(self, frame: bytes, ms: int) -> None:
        self._panel.show(bytearray(frame))
        sleep_ms(self._panel.tick(0))
        self._panel.tick(0)  # a colour panel whose line was busy sends the frame now
        sleep_ms(ms)

    def sound(self, hz: int, ms: int) -> None:
        assert self._buzzer
        self._buzzer.play(hz)
        sleep_ms(ms)
        self._buzzer.play(0)
        sleep_ms(ms)

    def watch(self, ms: int) -> "tuple[list[int], list[int]]":
        """Return the pins that were closed during this time, and the stick's readings at its end.

        A pin counts if it is closed at two looks in a row, so that a spike is no press.
        """
        closed: set[int] = set()
        before = self._closed_now()
        for _ in range(ms // _SAMPLE_MS):
            sleep_ms(_SAMPLE_MS)
            now = self._closed_now()
            closed |= before & now
            before = now
        return list(closed), [self._read_analog(pin) for pin in self._stick_pins]

    def _closed_now(self) -> "set[int]":
        level = self._closed_level
        return {pin for pin, line in self._inputs if line() == level}
