"""The contract between the app and a screen, and the two kinds of screen that most build on."""

from picotris.compat import const
from picotris.ui.controls import BACK, CONFIRM, sideways
from picotris.ui.game_view import FRAME_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.context import Context

_AGE_LIMIT_MS = const(600_000_000)  # a week, in whole frames, and below 2^30


class Screen:
    """`advance` and `handle` return the name of the screen to change to, or None to stay.

    This base draws the card, one frame every FRAME_MS, and leaves after `timeout_ms` without a press.
    """

    timeout_ms = 60_000  # or 0 for never
    after_timeout = "welcome"
    may_save = True  # a flash write stops everything for up to 400 ms
    shows_notices = True
    loads_too: "tuple[str, ...]" = ()  # screens that must not be loaded later, in mid-game

    def __init__(self, context: "Context") -> None:
        self.context = context
        self.age_ms = 0
        self.stale = True  # whether the next `draw` must draw

    def enter(self, origin: str) -> None:
        """The screen is shown, after the one called `origin`."""
        self.restart()

    def leave(self) -> None:
        """Another screen is about to be shown."""

    def restart(self) -> None:
        self.age_ms = 0
        self.stale = True
        self.compose()

    def compose(self) -> None:
        """Fill in the card."""

    def due_ms(self) -> int:
        due_ms = FRAME_MS - self.age_ms % FRAME_MS
        return min(due_ms, self.timeout_ms - self.age_ms) if self.timeout_ms else due_ms

    def advance(self, ms: int) -> "str | None":
        """`ms` is at least 1 and at most `due_ms()`."""
        self.age_ms = (self.age_ms + ms) % _AGE_LIMIT_MS
        if self.age_ms % FRAME_MS == 0:
            self.stale = True
        return self.after_timeout if 0 < self.timeout_ms == self.age_ms else None

    def handle(self, pressed: int, held: int) -> "str | None":
        """The buttons have changed; `pressed` is 0 after a release."""
        return None

    def before_sleep(self) -> "str | None":
        """The screen to wake up in, if not this one."""
        return None

    def draw(self) -> bool:
        """Returns whether the canvas may have changed."""
        if not self.stale:
            return False
        self.stale = False
        self.paint(self.age_ms // FRAME_MS)
        return True

    def paint(self, frame: int) -> None:
        self.context.card.draw(frame)


class Menu(Screen):
    """One item at a time: left and right choose, rotate confirms, and down goes back to `parent`."""

    parent = "menu"
    count = 0

    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        self.index = 0

    def restart(self) -> None:
        super().restart()
        self.context.card.set_place(self.index, self.count)

    def handle(self, pressed: int, held: int) -> "str | None":
        if pressed & CONFIRM:
            return self.confirm()
        if pressed & BACK:
            return self.parent
        if sideways(pressed):
            self.index = (self.index + sideways(pressed)) % self.count
            self.restart()
        return None

    def confirm(self) -> "str | None":
        return self.parent
