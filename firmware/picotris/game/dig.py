"""Dig: a race down through rows of garbage. Only those rows count towards the mode's line goal."""

from picotris.engine.garbage import NO_HOLE, GarbageGame
from picotris.game.round import Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picotris.engine.lock import Lock
    from picotris.engine.position import Position
    from picotris.engine.rules import GameMode

TEMPORARY = True


class DigGame(GarbageGame):
    def __init__(
        self,
        mode: "GameMode",
        well: "tuple[int, int]",
        seed: int,
        level: int,
        listener: "Callable[[int], None]",
    ) -> None:
        super().__init__(mode, well, seed, level, listener)
        self.rows_left = mode.line_goal
        self._rows_in_well = 0  # how many rows of garbage the well holds; they are always its lowest

    def declare_saved(self, position: "Position") -> None:
        super().declare_saved(position)
        self.rows_left = position.number("rows_left", self.rows_left, 1, self.mode.line_goal)
        most_rows = min(self.field.height // 2, self.rows_left)
        self._rows_in_well = position.number("rows_in_well", self._rows_in_well, 0, most_rows)

    def reached_goal(self) -> bool:
        return not self.rows_left

    def headline(self) -> int:
        return self.rows_left

    def progress(self, steps: int) -> int:
        goal = self.mode.line_goal
        return (steps * self.rows_left + goal - 1) // goal

    def _count(self, lock: "Lock") -> None:
        super()._count(lock)
        top = self.field.floor - self._rows_in_well
        for row in range(4):
            if lock.full_rows >> row & 1 and lock.y + row >= top:
                self._rows_in_well -= 1
                self.rows_left -= 1

    def _take_in_garbage(self) -> None:
        width = self.field.width
        while self._rows_in_well < min(self.field.height // 2, self.rows_left) and not self.over:
            if self._hole == NO_HOLE:
                self._hole = self._hole_dice.below(width)
            else:  # any column but that of the row above
                self._hole = (self._hole + 1 + self._hole_dice.below(width - 1)) % width
            self._rows_in_well += 1
            self._add_rows(1)


class DigRound(Round):
    game_class = DigGame
