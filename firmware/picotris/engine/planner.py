"""The autoplayer's search: where the falling or the held piece should go, a slice at a time.

It keeps the right column free for four-line clears while the stack is low, and plays plain
BCTS to dig out when it is not.
"""

from picotris.compat import const
from picotris.engine.judge import POINT, Judge
from picotris.engine.piece import NO_TURN, Piece
from picotris.engine.shapes import I_PIECE, NO_PIECE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.game import Game

# By the well's height: up to which stack height it builds, and above which each row is penalised.
_HEIGHTS = {24: (12, 17), 15: (7, 8), 20: (11, 13)}

_FOUR_LINES = 1000 * POINT
_SPOILT_COLUMN = -80 * POINT
_I_IN_HOLD = 20 * POINT
_ROW_TOO_HIGH = -30 * POINT

_DISTINCT_TURNS = b"\2\4\4\1\2\4\2"
_WORST_RATING = const(-1_000_000_000)


class Planner:
    """After `begin`, call `think` until it returns True; the plan is then `holds`, `turn` and `x`."""

    def __init__(self, game: "Game") -> None:
        self._game = game
        self._judge = Judge(game.field)
        self._probe = Piece(game.field, game.rules.kicks)
        self._build_height, self._safe_height = _HEIGHTS[game.field.height]
        self.begin()

    def begin(self) -> None:
        game = self._game
        self._building = game.field.floor - game.field.top() <= self._build_height
        self._judge.survey(1 << game.field.width - 1 if self._building else 0)
        self._best = _WORST_RATING
        self._holding = False
        self._turn = 0
        self._direction = -1
        self.holds = False
        self.turn = 0
        self.x = game.piece.x

    def think(self) -> bool:
        """Rate one piece in one turn, from where it enters to one wall."""
        game = self._game
        kind, kept = game.piece.kind, game.held
        if self._holding:
            kind, kept = game.queue[0] if kept == NO_PIECE else kept, kind
        if self._enter(kind):
            self._sweep(_I_IN_HOLD if self._building and kept == I_PIECE else 0)
        self._direction = -self._direction
        if self._direction < 0:
            self._turn += 1
            if self._turn == _DISTINCT_TURNS[kind]:
                if self._holding or not game.can_hold:
                    return True
                self._holding = True
                self._turn = 0
        return False

    def _enter(self, kind: int) -> bool:
        """Bring the probe in and turn it by the game's own rules, so that every plan can be played."""
        probe = self._probe
        if not self._game.rules.enter(probe, kind):
            return False
        while probe.turn != self._turn:
            if probe.rotate(-1 if self._turn == 3 else 1) == NO_TURN:
                return False
        return True

    def _sweep(self, bonus: int) -> None:
        probe = self._probe
        if self._direction < 0:
            self._consider(bonus)
        while probe.move(self._direction, 0):
            self._consider(bonus)

    def _consider(self, rating: int) -> None:
        probe, judge = self._probe, self._judge
        rating += judge.rate(probe.shape, probe.x, probe.field.landing(probe.shape, probe.x, probe.y))
        if self._building:
            if judge.lines == 4:
                rating += _FOUR_LINES
            elif self._touches_right_column():
                rating += _SPOILT_COLUMN
        if judge.height > self._safe_height:
            rating += _ROW_TOO_HIGH * (judge.height - self._safe_height)
        if rating > self._best:
            self._best = rating
            self.holds = self._holding
            self.turn = self._turn
            self.x = probe.x

    def _touches_right_column(self) -> bool:
        column = self._probe.field.width - 1 - self._probe.x
        return column < 4 and self._probe.shape & 0x1111 << column != 0
