"""A piece in a field, and the moves that it can make there."""

from picotris.compat import bind, const, micropython
from picotris.engine.shapes import BOX_WIDTHS, I_PIECE, SHAPES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.field import Field
    from picotris.engine.position import Position

    # `kicks[kind][turn]` lists the nudges (dx, dy) that are tried when a piece leaves that turn clockwise.
    Kicks = tuple[tuple[tuple[tuple[int, int], ...], ...], ...]

NO_TURN = const(-1)


class Piece:
    """(x, y) is the top left corner of the piece's 4x4 pattern."""

    def __init__(self, field: "Field", kicks: "Kicks") -> None:
        self.field = field
        self._kicks = kicks
        bind(self, "rotate")
        self.begin(I_PIECE, 0, 0)

    def begin(self, kind: int, turn: int, y: int) -> None:
        """Become a new piece in the middle of the well."""
        self.kind = kind
        self.turn = turn
        self.shape = SHAPES[4 * kind + turn]
        self.x = (self.field.width - BOX_WIDTHS[kind]) // 2
        self.y = y

    def declare_saved(self, position: "Position") -> None:
        self.kind = position.number("piece", self.kind, 0, 6)
        self.turn = position.number("turn", self.turn, 0, 3)
        self.x = position.number("x", self.x, -3, self.field.width)
        self.y = position.number("y", self.y, -3, self.field.floor)
        self.shape = SHAPES[4 * self.kind + self.turn]

    def fits(self) -> bool:
        return self.field.fits(self.shape, self.x, self.y)

    def move_down(self) -> bool:
        """Go down one row if there is room, and say whether there was."""
        has_room = self.field.fits(self.shape, self.x, self.y + 1)
        if has_room:
            self.y += 1
        return has_room

    @micropython.viper
    def rotate(self, direction: int) -> int:
        """Turn clockwise (1) or back (-1). Returns the number of the kick that fitted, or NO_TURN."""
        kind = int(self.kind)
        start = int(self.turn)
        turn = (start + direction) & 3
        # A turn back tries the opposite of each kick of the clockwise turn that it undoes.
        if direction < 0:
            start = turn
        shape = SHAPES[4 * kind + turn]
        kick = 0
        for dx, dy in self._kicks[kind][start]:
            x = int(self.x) + direction * int(dx)
            y = int(self.y) + direction * int(dy)
            if self.field.fits(shape, x, y):
                self.shape = shape
                self.turn = turn
                self.x = x
                self.y = y
                return kick
            kick += 1
        return NO_TURN
