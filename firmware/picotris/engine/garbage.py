"""A game into which garbage can rise: rows that are full but for one hole."""

from picotris.compat import const, micropython, ptr16, ptr32
from picotris.engine.dice import Dice
from picotris.engine.field import FULL_ROW, WALL_BITS
from picotris.engine.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picotris.engine.position import Position
    from picotris.engine.rules import GameMode

NO_HOLE = const(-1)
_NO_PIECE_IN_EVERY_CELL = const(0x3FFFFFFF)


class GarbageGame(Game):
    """A subclass says in `_take_in_garbage` when rows rise."""

    def __init__(
        self,
        mode: "GameMode",
        well: "tuple[int, int]",
        seed: int,
        level: int,
        listener: "Callable[[int], None]",
    ) -> None:
        super().__init__(mode, well, seed, level, listener)
        self._hole_dice = Dice(seed + 1)  # so that holes never change the order of the pieces
        self._hole = NO_HOLE  # the column of the latest hole

    def declare_saved(self, position: "Position") -> None:
        super().declare_saved(position)
        self._hole_dice.declare_saved(position, "holes")
        self._hole = position.number("hole", self._hole, NO_HOLE, self.field.width - 1)

    def _take_in_garbage(self) -> None:
        """This is called before the first piece, and after each lock that clears nothing."""

    def _next_piece(self) -> None:
        if not self._lines_to_remove:
            self._take_in_garbage()
        if not self.over:
            super()._next_piece()

    def _add_rows(self, count: int) -> None:
        """Add rows with a hole in column `_hole`. If they push the stack through the ceiling, it is over."""
        has_room = self.field.top() >= count
        self._push_up(count, FULL_ROW ^ 1 << self._hole + WALL_BITS)
        if not has_room:
            self._end()

    @micropython.viper
    def _push_up(self, count: int, row: int) -> object:
        rows = ptr16(self.field.rows)
        kinds = ptr32(self.field.kinds)
        floor = int(self.field.floor)
        for y in range(floor):
            if y + count < floor:
                rows[y + 0] = rows[y + count]  # see `compat.ptr16`
                kinds[y + 0] = kinds[y + count]
            else:
                rows[y + 0] = row
                kinds[y + 0] = _NO_PIECE_IN_EVERY_CELL
