"""Follows the buttons and the stick of a connected Pico, one reading at a time."""

from collections.abc import Callable

from picotris.board import Board
from picotris.config import BUTTON_NAMES
from picotris.drivers.stick import Stick
from picotris_host.board.pico_models import HEADER_PINS
from picotris_host.device.doctor import stick_volts
from picotris_host.device.parts.view import View
from picotris_host.device.remote import RemoteFiles

PATIENCE_MS = 10_000
_READING_MS = 40
_SETTLING_READINGS = 4
_STICK_NOISE = 2000  # a smaller change, which is about 0.1 V, is not shown


def watched_pins(board: Board) -> list[int]:
    """Return the buttons' pins, and the pins of a Pico's header that the board file gives to nothing."""
    header = {int(name[2:]) for name in HEADER_PINS if name.startswith("GP")}
    return sorted(header - board.pin_users.keys() | set(board.buttons.values()))


class Inputs:
    """`mounting` is what the player has set up for the stick, as `drivers/stick.py` takes it."""

    def __init__(self, pico: RemoteFiles, board: Board, mounting: int, view: View) -> None:
        self.closed: set[int] = set()
        self.always_closed = set(watched_pins(board))  # the pins that no reading has found open
        self.axes: list[int] = []
        self._shown_axes: list[int] = []
        self._pico = pico
        self._board = board
        self._view = view
        # The game's own driver judges the readings, so a push counts here if it counts in a game.
        reversal = sum(is_reversed << axis for axis, (_, is_reversed) in enumerate(board.joystick or ()))
        self._stick = Stick(lambda: self.axes[0], lambda: self.axes[1], reversal, lambda: mounting)
        for _ in range(_SETTLING_READINGS):
            self.read()

    @property
    def pressed(self) -> set[int]:
        return self.closed - self.always_closed

    @property
    def push(self) -> str | None:
        """The button that the stick stands for at the moment."""
        return BUTTON_NAMES[self._stick.held.bit_length() - 1] if self._stick.held else None

    def read(self) -> None:
        closed, self.axes = self._pico.call("checked_parts.watch", _READING_MS)
        self.closed = set(closed)
        self.always_closed &= self.closed
        if self.axes:
            self._stick.poll(_READING_MS)
        self._view.show_readings(self._in_words())

    def wait_for(self, has_happened: Callable[[], object]) -> bool:
        """Read until it has happened. Return False if that takes too long, or if a key is typed."""
        for _ in range(PATIENCE_MS // _READING_MS):
            if has_happened():
                return True
            if self._view.key_was_typed():
                return False
            self.read()
        return False

    def _in_words(self) -> str:
        names = {pin: f" ({name})" for name, pin in self._board.buttons.items()}
        closed = ", ".join(f"GP{pin}{names.get(pin, '')}" for pin in sorted(self.closed))
        words = f"{closed or 'no pin'} closed"
        if not self.axes:
            return words
        changes = [abs(now - shown) for now, shown in zip(self.axes, self._shown_axes, strict=False)]
        if not changes or max(changes) > _STICK_NOISE:
            self._shown_axes = self.axes
        return f"{words}; stick at {stick_volts(*self._shown_axes)}"
