"""A game that plays itself, by pressing the same buttons as a person."""

from picotris.compat import const
from picotris.engine.game import Game
from picotris.engine.modes import ATTRACT
from picotris.engine.planner import Planner
from picotris.ui.controls import DROP, HOLD, LEFT, RIGHT, ROTATE, ROTATE_BACK
from picotris.ui.handling import Handling
from picotris.ui.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# The longest plan is played in under a second, before the piece falls out of the row it was made for.
_THINK_MS = const(5)
_PRESS_MS = const(50)
_RELEASE_MS = const(70)


class Autoplay:
    """Call `game.start()`, and then `advance` by at most `due_ms()` at a time."""

    def __init__(self, well: "tuple[int, int]", seed: int, listener: "Callable[[int], None]") -> None:
        self.game = Game(ATTRACT, well, seed, 1, listener)
        # Nobody listens to its sound, and no press lasts long enough to repeat.
        self._handling = Handling(self.game, Sound(), 2 * _PRESS_MS, _PRESS_MS, False)
        self._planner = Planner(self.game)
        self._planned_piece = -1
        self._thinking = self._pressing = False
        self._wait_ms = _RELEASE_MS

    def advance(self, ms: int) -> None:
        self._handling.advance(ms)
        self._wait_ms -= ms
        if not self._wait_ms:
            self._wait_ms = self._act()

    def due_ms(self) -> int:
        return min(self._wait_ms, self._handling.due_ms())

    def _act(self) -> int:
        """Do one small thing, and return the time until the next."""
        if self._pressing or not self.game.in_play:
            self._pressing = False
            self._handling.handle(0, 0)
            return _RELEASE_MS
        if self._planned_piece != self.game.pieces:
            self._planned_piece = self.game.pieces
            self._planner.begin()
            self._thinking = True
        if self._thinking:
            self._thinking = not self._planner.think()
            return _THINK_MS
        button = self._next_button()
        self._pressing = True
        self._handling.handle(button, button)
        return _PRESS_MS

    def _next_button(self) -> int:
        plan, piece = self._planner, self.game.piece
        if plan.holds and self.game.can_hold:
            return HOLD
        if piece.turn != plan.turn:
            return ROTATE_BACK if plan.turn == 3 else ROTATE
        if piece.x != plan.x:
            return LEFT if plan.x < piece.x else RIGHT
        return DROP
