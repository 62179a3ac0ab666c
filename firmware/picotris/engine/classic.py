"""The textbook rules, in which everything happens on a tick. `rules.py` explains each method."""

from picotris.compat import const
from picotris.engine.dice import Dice
from picotris.engine.field import HIDDEN_ROWS
from picotris.engine.shapes import S_PIECE, SHAPES, top_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.lock import Lock
    from picotris.engine.piece import Kicks, Piece
    from picotris.engine.position import Position

TEMPORARY = True

_FASTEST_TICK_US = const(50_000)
# 500 ms at level 1, and 15% shorter at each level.
_TICK_US = (
    500_000, 425_000, 361_250, 307_063, 261_003, 221_853, 188_575, 160_289,
    136_245, 115_808, 98_437, 83_672, 71_121, 60_453, 51_385,
)  # fmt: skip

_IN_PLACE = (((0, 0),),) * 4
# The I turns about its second cell, not the middle of its pattern, so each turn has an offset.
_I_OFFSETS = (((-1, 0),), ((0, -1),), ((1, 0),), ((0, 1),))


class Classic:
    kicks: "Kicks" = (_I_OFFSETS,) + (_IN_PLACE,) * 6
    previews = 1
    has_hold = False
    has_ghost = False
    keeps_early_presses = False
    last_level = 9999
    drop_points = 0
    drop_guard_ms = 0

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)

    def declare_saved(self, position: "Position") -> None:
        self._dice.declare_saved(position, "dice")
        position.pieces("bag", bytearray())  # these rules have no bag, but their files have an empty one

    def deal(self) -> int:
        return self._dice.below(7)

    def enter(self, piece: "Piece", kind: int) -> bool:
        turn = 2 if kind >= S_PIECE else 0  # S, T and Z hang below the cell that they turn about
        piece.begin(kind, turn, _entry_row(kind, turn))
        return piece.fits()

    def begin_wait(self) -> None:
        """The tick runs on, whatever the piece does."""

    def restarts_wait(self, piece: "Piece", resting: bool, steered: bool) -> bool:
        return False

    def row_us(self, level: int, soft: int) -> int:
        return _FASTEST_TICK_US if soft or level > len(_TICK_US) else _TICK_US[level - 1]

    def rest_us(self, row_us: int) -> int:
        return row_us

    def pause_us(self, row_us: int, lines: int, dropped: bool) -> int:
        return 0 if dropped else row_us

    def tops_out(self, piece: "Piece") -> bool:
        return piece.y + top_row(piece.shape) < HIDDEN_ROWS

    def spin(self, piece: "Piece", kick: int) -> int:
        return 0

    def points(self, level: int, lock: "Lock") -> int:
        return 10 * lock.lines


def _entry_row(kind: int, turn: int) -> int:
    return HIDDEN_ROWS - top_row(SHAPES[4 * kind + turn])
