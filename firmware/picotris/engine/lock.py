"""What came of the last piece that locked."""

from picotris.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.position import Position

# Bits of `Lock.feats`.
FOUR_LINES = const(1)
SPIN = const(2)
PERFECT_CLEAR = const(4)
NEW_LEVEL = const(8)

_SET_BITS = const(b"\0\1\1\2\1\2\2\3\1\2\2\3\2\3\3\4")


class Lock:
    """A game has one, and writes each lock over the last, so that none allocates."""

    def __init__(self) -> None:
        self.y = self.full_rows = 0  # bit n of `full_rows` is the field's row `y + n`
        self.lines = self.spin = self.feats = 0
        self.combo = 0  # how many pieces in a row have cleared lines, this one included
        self.difficult = False  # whether the latest clear was four lines or a spin
        self.back_to_back = False

    def declare_saved(self, position: "Position") -> None:
        """The other fields matter only until the next piece appears."""
        self.combo = position.number("combo", self.combo, 0, 1000)
        self.difficult = position.flag("difficult", self.difficult)

    def note(self, y: int, full_rows: int, spin: int) -> None:
        self.y = y
        self.full_rows = full_rows
        self.lines = lines = _SET_BITS[full_rows]
        self.spin = spin
        self.feats = (SPIN if spin else 0) | (FOUR_LINES if lines == 4 else 0)
        if lines:
            self.combo += 1
            self.back_to_back = self.difficult and self.feats != 0
            self.difficult = self.feats != 0
        else:
            self.combo = 0
            self.back_to_back = False

    def add_feat(self, feat: int) -> None:
        self.feats |= feat
