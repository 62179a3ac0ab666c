"""Dig: a race down through garbage. The mode's line goal counts garbage rows only."""

from picotris.engine.garbage import NO_HOLE, GarbageGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picotris.engine.lock import Lock
    from picotris.engine.modes import Mode


class DigGame(GarbageGame):
    def __init__(
        self, mode: "Mode", well: "tuple[int, int]", seed: int, level: int, listener: "Callable[[int], None]"
    ) -> None:
        super().__init__(mode, well, seed, level, listener)
        self.rows_left = mode.line_goal
        self._rows_in_well = 0  # they are always its lowest

    def reached_goal(self) -> bool:
        return not self.rows_left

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
                self._hole = self._holes.below(width)
            else:
                self._hole = (self._hole + 1 + self._holes.below(width - 1)) % width
            self._rows_in_well += 1
            self._add_rows(1)
