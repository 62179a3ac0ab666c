"""A round that plays itself, by pressing the same buttons as a person."""

from picotris.compat import const
from picotris.engine.modes import ATTRACT
from picotris.engine.planner import Planner
from picotris.game_round import Round, Spec

# The longest plan is played in under a second, before the piece falls out of the row it was made for.
_THINK_MS = const(5)
_PRESS_MS = const(50)
_RELEASE_MS = const(70)

# No press lasts long enough to repeat, and no two come close enough to pause.
_OPTIONS = {
    "ghost": True,
    "repeat_delay_ms": 2 * _PRESS_MS,
    "repeat_rate_ms": _PRESS_MS,
    "double_tap": False,
    "double_tap_ms": 0,
    "chord_ms": 0,
    "chord_at_once_ms": 0,
    "chord_hold_ms": 0,
    "long_turn_ms": 0,
    "countdown": False,
    "soft_drop": 20,
}


def attract_round(well: "tuple[int, int]", seed: int, ghost: bool = True) -> Round:
    return Round(Spec(ATTRACT, well, 1, seed, dict(_OPTIONS, ghost=ghost)))


class Autoplay:
    """Start the round, and then `advance` this by at most `due_ms()` at a time."""

    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._game = round_.game
        self._planner = Planner(round_.game)
        self._planned_piece = -1
        self._thinking = self._pressing = False
        self._wait_ms = _RELEASE_MS

    def advance(self, ms: int) -> None:
        self._round.advance(ms)
        self._wait_ms -= ms
        if not self._wait_ms:
            self._wait_ms = self._act()

    def due_ms(self) -> int:
        return min(self._wait_ms, self._round.due_ms())

    def _act(self) -> int:
        """Do one small thing, and return the time until the next."""
        if self._pressing or not self._game.in_play:
            self._pressing = False
            self._round.handle(0)
            return _RELEASE_MS
        if self._planned_piece != self._game.pieces:
            self._planned_piece = self._game.pieces
            self._planner.begin()
            self._thinking = True
        if self._thinking:
            self._thinking = not self._planner.think()
            return _THINK_MS
        self._pressing = True
        self._round.handle(self._planner.next_button())
        return _PRESS_MS
