"""One game being played: its spec, its handling, its pause, its recording and its result."""

from picotris.compat import const
from picotris.engine.game import ENDED, Game
from picotris.engine.handling import Handling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picotris.engine.modes import Mode
    from picotris.storage.records import Records

# What a recorder is told, beside the button masks below 256.
PAUSED = const(256)
RESUMED = const(257)
FINISHED = const(258)


class Spec:
    """With the timed buttons, this decides a game on every runtime and in every release.

    `options` holds the handling's settings and timings, and whether there is a ghost.
    """

    def __init__(
        self, mode: "Mode", well: "tuple[int, int]", level: int, seed: int, options: "dict[str, Any]"
    ) -> None:
        self.mode = mode
        self.well = well
        self.level = level
        self.seed = seed
        self.options = options


class Round:
    """Add any listeners and call `start`. Until it is `paused` or `finished`, `advance` it by at most
    `due_ms()` at a time, and `handle` each change of the buttons. Nothing allocates before it stops.

    It finishes once, when its game ends or the player leaves it. Its result then goes to `records`.
    """

    def __init__(self, spec: Spec, records: "Records | None" = None) -> None:
        self.spec = spec
        self.game = Game(spec.mode, spec.well, spec.seed, spec.level, self._tell)
        self.listeners: "list[Callable[[int], None]]" = []  # each hears the game's events
        self.recorders: "list[Callable[[int], None]]" = []  # each hears all that a replay needs
        self.paused = self.finished = False
        self.place = 0  # among the records, from 1
        self._records = records
        self._handling = Handling(self.game, spec.options, self.pause)
        # Bound once, since a call that only passes the work on would delay every press.
        self.advance = self._handling.advance
        self.due_ms = self._handling.due_ms

    def start(self) -> None:
        self.game.start()

    def clock_ms(self) -> int:
        """The time that it has been given."""
        return self.game.time_ms

    def handle(self, held: int) -> None:
        for recorder in self.recorders:
            recorder(held)
        self._handling.handle(held)

    def pause(self) -> None:
        """The buttons count as let go, since the round will not hear when they are."""
        if not (self.paused or self.finished):
            self.paused = True
            self._handling.let_go()
            self._record(PAUSED)

    def resume(self) -> None:
        if self.paused:
            self.paused = False
            self._record(RESUMED)

    def finish(self) -> None:
        if not self.finished:
            self.finished = True
            self.place = self._records.add(self.game) if self._records else 0
            self._record(FINISHED)

    def _record(self, event: int) -> None:
        for recorder in self.recorders:
            recorder(event)

    def _tell(self, event: int) -> None:
        for listener in self.listeners:
            listener(event)
        if event == ENDED:
            self.finish()
