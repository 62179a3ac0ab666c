"""The rules that today's players know: SRS, the 7-bag, lock delay, spins and combos.

`rules.py` explains each method.
"""

from picotris.compat import bind, const
from picotris.engine.dice import Dice
from picotris.engine.field import HIDDEN_ROWS
from picotris.engine.lock import PERFECT_CLEAR
from picotris.engine.piece import NO_TURN
from picotris.engine.shapes import I_PIECE, T_PIECE, bottom_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.lock import Lock
    from picotris.engine.piece import Kicks, Piece
    from picotris.engine.position import Position

NO_SPIN = const(0)
MINI_SPIN = const(1)
FULL_SPIN = const(2)

_LOCK_DELAY_US = const(500_000)
_LOCK_RESETS = const(15)
_CLEAR_US = const(300_000)
_LAST_KICK = const(4)
_DEEPEST_ROW = const(36)  # of any field

# (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds.
_ROW_US = const((
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
))  # fmt: skip

# A kick is a nudge that is tried when a turn does not fit. Here y runs down; in most tables it runs up.
_KICKS = const(
    (
        ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
        ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2)),
        ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
        ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)),
    )
)
_I_KICKS = const(
    (
        ((0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)),
        ((0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)),
        ((0, 0), (2, 0), (-1, 0), (2, -1), (-1, 2)),
        ((0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)),
    )
)

# The corners of the T's box as one-cell shapes, clockwise. In turn n, corners n and n + 1 flank its nub.
_CORNERS = const((0x001, 0x004, 0x400, 0x100))

# By spin, then by lines. Three lines fill all four corners, so they are never a mini.
_POINTS = const(((0, 100, 300, 500, 800), (100, 200, 400), (400, 800, 1200, 1600)))
_PERFECT_CLEAR_POINTS = const((0, 800, 1200, 1800, 2000))
_BACK_TO_BACK_PERFECT_FOUR_POINTS = const(3200)
_COMBO_POINTS = const(50)


class Modern:
    # The O has one pattern for all four turns, so its first kick always fits.
    kicks: "Kicks" = (_I_KICKS,) + (_KICKS,) * 6
    previews = 3
    has_hold = True
    has_ghost = True
    keeps_early_presses = True
    last_level = len(_ROW_US)
    drop_points = 1
    drop_guard_ms = 130

    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)
        self._bag = bytearray(range(7))
        self._left_in_bag = 0
        bind(self, "restarts_wait")
        self.begin_wait()

    def declare_saved(self, position: "Position") -> None:
        self._dice.declare_saved(position, "dice")
        position.pieces("bag", self._bag)
        position.require(sorted(self._bag) == list(range(7)), "bag")
        self._left_in_bag = position.number("left_in_bag", self._left_in_bag, 0, 6)
        self._lowest_row: int = position.number("lowest_row", self._lowest_row, 0, _DEEPEST_ROW)
        self._resets_left: int = position.number("resets_left", self._resets_left, 0, _LOCK_RESETS)
        self._resting: bool = position.flag("resting", self._resting)
        self._has_touched: bool = position.flag("has_touched", self._has_touched)
        self._locks_on_contact: bool = position.flag("locks_on_contact", self._locks_on_contact)

    def deal(self) -> int:
        """One step of a Fisher-Yates shuffle, so that no piece pays for a whole bag."""
        bag = self._bag
        last = self._left_in_bag = (self._left_in_bag or 7) - 1
        pick = self._dice.below(last + 1)
        bag[pick], bag[last] = bag[last], bag[pick]
        return bag[last]

    def enter(self, piece: "Piece", kind: int) -> bool:
        piece.begin(kind, 0, HIDDEN_ROWS - 2)
        if not piece.fits():
            return False
        # No panel has room to show a hidden row, so the piece drops until it is wholly visible.
        if piece.move_down() and kind != I_PIECE:
            piece.move_down()
        return True

    def begin_wait(self) -> None:
        self._lowest_row = 0
        self._resets_left = _LOCK_RESETS
        self._resting = self._has_touched = self._locks_on_contact = False

    def restarts_wait(self, piece: "Piece", resting: bool, steered: bool) -> bool:
        row = piece.y + bottom_row(piece.shape)
        if row > self._lowest_row:
            self._lowest_row = row
            self._resets_left = _LOCK_RESETS
            self._has_touched = False
        if not (resting or self._resting or self._has_touched):
            return False
        # This is decided before the move is counted, so that the last reset still gives its whole delay.
        self._locks_on_contact = self._resets_left == 0
        if steered and self._has_touched and self._resets_left:
            self._resets_left -= 1
        restarts = steered and (resting or self._resting)
        self._resting = resting
        if resting:
            self._has_touched = True
        return restarts

    def row_us(self, level: int, soft: int) -> int:
        return _ROW_US[level - 1] // (soft or 1) or 1

    def rest_us(self, row_us: int) -> int:
        return 0 if self._locks_on_contact else _LOCK_DELAY_US

    def pause_us(self, row_us: int, lines: int, dropped: bool) -> int:
        return _CLEAR_US if lines else 0

    def tops_out(self, piece: "Piece") -> bool:
        return piece.y + bottom_row(piece.shape) < HIDDEN_ROWS

    def spin(self, piece: "Piece", kick: int) -> int:
        if piece.kind != T_PIECE or kick == NO_TURN:
            return NO_SPIN
        front = _filled_corner(piece, 0) + _filled_corner(piece, 1)
        if front + _filled_corner(piece, 2) + _filled_corner(piece, 3) < 3:
            return NO_SPIN
        return FULL_SPIN if front == 2 or kick == _LAST_KICK else MINI_SPIN

    def points(self, level: int, lock: "Lock") -> int:
        points = _POINTS[lock.spin][lock.lines]
        if lock.back_to_back:
            points += points // 2
        if lock.feats & PERFECT_CLEAR:
            is_best = lock.back_to_back and lock.lines == 4
            points += _BACK_TO_BACK_PERFECT_FOUR_POINTS if is_best else _PERFECT_CLEAR_POINTS[lock.lines]
        if lock.combo:
            points += _COMBO_POINTS * (lock.combo - 1)
        return level * points


def _filled_corner(piece: "Piece", corner: int) -> int:
    return 0 if piece.field.fits(_CORNERS[(piece.turn + corner) & 3], piece.x, piece.y) else 1
