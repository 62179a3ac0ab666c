"""One player's game in a match: the attacks that it sends, the garbage that waits, and its rising level."""

from picotris.compat import const
from picotris.engine.game import MAX_COUNT
from picotris.engine.garbage import NO_HOLE, GarbageGame
from picotris.engine.lock import PERFECT_CLEAR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picotris.engine.lock import Lock
    from picotris.engine.position import Position
    from picotris.engine.rules import GameMode

# Outcomes.
UNDECIDED = const(0)
WON = const(1)
LOST = const(2)
DRAWN = const(3)

MAX_ROWS = const(255)  # the most rows that an attack or a height can have
MAX_ATTACKS = const(32)  # how many attacks can wait; any more are added to the last one
LEVEL_MS = const(30_000)  # the level rises this often

# The rows that a clear sends, as `_ROWS[spin][lines]`.
_ROWS = const(((0, 0, 1, 2, 4), (0, 0, 1), (0, 2, 4, 6)))
_COMBO_ROWS = const((0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5))
_PERFECT_CLEAR_ROWS = const(10)


def attack_of(lock: "Lock") -> int:
    if not lock.lines:
        return 0
    if lock.feats & PERFECT_CLEAR:
        return _PERFECT_CLEAR_ROWS
    combo_rows = _COMBO_ROWS[min(lock.combo, len(_COMBO_ROWS)) - 1]
    return _ROWS[lock.spin][lock.lines] + int(lock.back_to_back) + combo_rows


class VersusGame(GarbageGame):
    """Its owner calls `update_level` when that is due. Doing so in `advance` would slow every press."""

    def __init__(
        self,
        mode: "GameMode",
        well: "tuple[int, int]",
        seed: int,
        level: int,
        listener: "Callable[[int], None]",
    ) -> None:
        super().__init__(mode, well, seed, level, listener)
        self.outcome = UNDECIDED
        self.attack = 0  # the rows that the last lock sent, after cancelling
        self.waiting = self.rows_sent = self.rows_received = 0
        self.opponent_height = 0  # in rows of this well
        self.is_called_off = False  # whether it was ended from outside, and not by a full well
        self._attacks = bytearray(MAX_ATTACKS)  # the rows of each attack that waits, oldest first
        self._attack_count = 0

    def declare_saved(self, position: "Position") -> None:
        super().declare_saved(position)
        self.rows_sent = position.number("rows_sent", self.rows_sent, 0, MAX_COUNT)
        self.rows_received = position.number("rows_received", self.rows_received, 0, MAX_COUNT)
        self.opponent_height = position.number("opponent_height", self.opponent_height, 0, self.field.height)
        attacks = position.numbers("waiting", list(self._attacks[: self._attack_count]), 1, MAX_COUNT)
        self.waiting = self._attack_count = 0
        for rows in attacks:
            self._let_wait(rows)

    def height(self) -> int:
        """The height of the stack, without any part of it in the hidden rows."""
        return min(self.field.floor - self.field.top(), self.field.height)

    def receive(self, rows: int) -> None:
        """The opponent attacks with this many rows."""
        self.rows_received += self._let_wait(rows)

    def _let_wait(self, rows: int) -> int:
        """Put an attack at the end of the queue. Returns how many of its rows there was room for."""
        if self._attack_count < MAX_ATTACKS:
            self._attacks[self._attack_count] = 0
            self._attack_count += 1
        last = self._attack_count - 1
        rows = min(rows, MAX_ROWS - self._attacks[last])
        self._attacks[last] += rows
        self.waiting += rows
        return rows

    def see_opponent(self, height: int) -> None:
        self.opponent_height = min(height, self.field.height)

    def decide(self, outcome: int) -> None:
        self.outcome = outcome
        if not self.over:
            self.is_called_off = True
            self._waited_us = 0
            self._end()

    def update_level(self) -> int:
        """Raise the level if its time has come. Returns the ms until the next rise."""
        level = self._start_level + self.time_ms // LEVEL_MS
        if self.level < level <= self.rules.last_level:
            self.level = level
            self._row_us = self.rules.row_us(level, self._soft)
            if self.in_play:
                self._follow_new_speed()
        return LEVEL_MS - self.time_ms % LEVEL_MS

    def reached_goal(self) -> bool:
        return self.outcome == WON

    def headline(self) -> int:
        return self.opponent_height

    def progress(self, steps: int) -> int:
        """The gauge shows the opponent's height."""
        return (steps * self.opponent_height + self.field.height - 1) // self.field.height

    def _count(self, lock: "Lock") -> None:
        super()._count(lock)
        rows = attack_of(lock)
        while rows and self.waiting:
            rows -= self._take_oldest(rows)
        self.attack = rows
        self.rows_sent += rows

    def _take_in_garbage(self) -> None:
        room = self.field.height // 3
        while room and self.waiting and not self.over:
            if self._hole == NO_HOLE:
                self._hole = self._hole_dice.below(self.field.width)
            rows = min(room, self._attacks[0])
            self._add_rows(rows)
            room -= self._take_oldest(rows)

    def _take_oldest(self, most: int) -> int:
        """Take up to `most` rows from the oldest attack, and return how many that was."""
        attacks = self._attacks
        rows = min(most, attacks[0])
        attacks[0] -= rows
        self.waiting -= rows
        if not attacks[0]:
            self._hole = NO_HOLE
            self._attack_count -= 1
            for index in range(self._attack_count):
                attacks[index] = attacks[index + 1]
        return rows
