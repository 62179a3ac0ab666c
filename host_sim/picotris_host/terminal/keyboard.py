"""The keyboard as the board's buttons."""

from dataclasses import dataclass

from picotris.config import Board
from picotris_host.sim.simulator import Simulator, button_mask
from picotris_host.terminal.keys import Action, KeyEvent

_TAP_MS = 30
_KEYS = {
    "left": ("left", "a", "4"),
    "right": ("right", "d", "6"),
    "rotate": ("up", "w", "8"),
    "down": ("down", "s", "5"),
    "drop": ("space", "x", "2"),
    "hold": ("c",),
    "rotate_back": ("z",),
    "start": ("enter", "p"),
}


@dataclass(frozen=True)
class Binding:
    label: str
    keys: tuple[str, ...]
    mask: int


def bindings(board: Board) -> list[Binding]:
    """For the buttons that the board has."""
    found = [Binding(name.replace("_", " "), _KEYS[name], button_mask(name)) for name in board.buttons]
    if "start" not in board.buttons:
        # Taps never overlap, so two keys cannot make the chord that pauses such a board.
        found.append(Binding("left+right", ("p",), button_mask("left", "right")))
    return found


class Keyboard:
    """Plays a simulator. A tap ends after a moment or at the next key, so that each one counts at once."""

    finished = False

    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator
        self._masks = {key: binding.mask for binding in bindings(simulator.board) for key in binding.keys}
        self._held: set[str] = set()
        self._tapped = ""
        self._tap_left_ms = 0

    def advance(self, ms: int) -> None:
        if 0 < self._tap_left_ms <= ms:
            ms -= self._tap_left_ms
            self.simulator.advance(self._tap_left_ms)
            self._end_tap()
        elif self._tap_left_ms:
            self._tap_left_ms -= ms
        self.simulator.advance(ms)

    def handle(self, event: KeyEvent) -> None:
        if event.action is Action.RELEASE_ALL:
            self._held.clear()
        elif event.key not in self._masks:
            return
        self._held.discard(event.key)
        self._end_tap()
        if event.action is Action.TAP:
            self._tapped, self._tap_left_ms = event.key, _TAP_MS
        elif event.action is Action.PRESS:
            self._held.add(event.key)
        self._set_buttons()

    def _end_tap(self) -> None:
        self._tapped, self._tap_left_ms = "", 0
        self._set_buttons()

    def _set_buttons(self) -> None:
        mask = self._masks.get(self._tapped, 0)
        for key in self._held:
            mask |= self._masks[key]
        self.simulator.set_buttons(mask)
