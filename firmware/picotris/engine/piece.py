"""A piece in a field, and the moves that it can make there."""

from picotris.compat import const
from picotris.engine.shapes import BOX_WIDTHS, I_PIECE, SHAPES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.field import Field

    # For each piece and each turn that it leaves clockwise: dx, dy, dx, dy, ... in the order tried.
    Kicks = tuple[tuple[tuple[int, ...], ...], ...]

NO_TURN = const(-1)


class Piece:
    """(x, y) is the top left corner of the piece's 4x4 pattern."""

    def __init__(self, field: "Field", kicks: "Kicks") -> None:
        self.field = field
        self._kicks = kicks
        self.begin(I_PIECE, 0, 0)

    def begin(self, kind: int, turn: int, y: int) -> None:
        """Become a new piece in the middle of the well."""
        self.kind = kind
        self.turn = turn
        self.shape = SHAPES[4 * kind + turn]
        self.x = (self.field.width - BOX_WIDTHS[kind]) // 2
        self.y = y

    def move(self, dx: int, dy: int) -> bool:
        if not self.field.fits(self.shape, self.x + dx, self.y + dy):
            return False
        self.x += dx
        self.y += dy
        return True

    def rotate(self, direction: int) -> int:
        """Turn clockwise (1) or back (-1). Returns the number of the kick that fitted, or NO_TURN."""
        turn = (self.turn + direction) & 3
        # A turn back tries the opposite of each kick of the clockwise turn that it undoes.
        kicks = self._kicks[self.kind][self.turn if direction > 0 else turn]
        self.shape = SHAPES[4 * self.kind + turn]
        index = 0
        while index < len(kicks):
            if self.move(direction * kicks[index], direction * kicks[index + 1]):
                self.turn = turn
                return index >> 1
            index += 2
        self.shape = SHAPES[4 * self.kind + self.turn]
        return NO_TURN
