"""The whole product as a function of time and buttons: which screen shows, and when it sleeps."""

from picotris.compat import const
from picotris.ui import icons
from picotris.ui.controls import ROTATE
from picotris.ui.notice import Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.context import Context
    from picotris.ui.screens.screen import Screen

# Each screen's module and class. Loading one only when it is needed keeps the start-up short.
_SCREENS = {
    "welcome": ("front", "Welcome"),
    "menu": ("front", "MainMenu"),
    "ready": ("play", "Ready"),
    "play": ("play", "Play"),
    "pause": ("pause", "Pause"),
    "help": ("help", "Help"),
    "result": ("result", "Result"),
    "records": ("records", "RecordPages"),
    "settings": ("settings", "SettingsMenu"),
    "setup": ("setup", "Setup"),
    "button_test": ("button_test", "ButtonTest"),
    "attract": ("attract", "Attract"),
}
_MINUTE_MS = const(60_000)


class App:
    """Time reaches a screen only up to a moment when it is due or a button changes.

    So what happens depends on those moments alone, never on how the caller slices the time.
    """

    def __init__(self, context: "Context", buttons: int, crashed: bool) -> None:
        """`buttons` are down from the start. They count only once they have been let go."""
        self.context = context
        self.asleep = False
        self._screens: "dict[str, Screen]" = {}
        self._buttons = buttons
        self._behind_ms = self._idle_ms = self._due_ms = 0
        self._notice = Notice(context.canvas, icons.CROSS, b"OOPS") if crashed else None
        self.screen_name = ""
        self.screen = self._load("welcome")
        self._show("setup" if buttons & ROTATE and not crashed else "welcome")

    def step(self, elapsed_ms: int, buttons: int) -> bool:
        """Let time pass, and then take the buttons. Returns whether the canvas may have changed."""
        self._behind_ms += elapsed_ms
        while self._behind_ms and self._behind_ms >= (self._due_ms or self._find_due()):
            self._advance(self._due_ms)
        if buttons != self._buttons:
            if self._behind_ms:
                self._advance(self._behind_ms)
            self._handle(buttons)
        if self._notice and self.screen.shows_notices:
            if self._notice.draw():
                return True
            self._notice = None
            self.screen.stale = True
        return self.screen.draw()

    def due_ms(self) -> int:
        """How long `step` can wait, unless a button changes."""
        return (self._due_ms or self._find_due()) - self._behind_ms

    def warn_cannot_save(self) -> None:
        self._notice = Notice(self.context.canvas, icons.NO_SAVE, b"CANNOT SAVE")

    def _find_due(self) -> int:
        """Worked out as late as possible, which after a press is when the picture is already out."""
        self._sleep_ms: int = _MINUTE_MS * self.context.settings.values["sleep_minutes"]
        due_ms = _MINUTE_MS if self.asleep else self.screen.due_ms()
        if self._sleep_ms and due_ms > self._sleep_ms - self._idle_ms:
            due_ms = self._sleep_ms - self._idle_ms
        self._due_ms = due_ms
        return due_ms

    def _advance(self, ms: int) -> None:
        self._behind_ms -= ms
        self._due_ms = 0
        if self.asleep:
            return
        if self._notice and self.screen.shows_notices:
            self._notice.advance(ms)
        target = self.screen.advance(ms)
        if target:
            self._show(target)
        if self._sleep_ms:
            self._idle_ms += ms
            if self._idle_ms == self._sleep_ms:
                self._fall_asleep()

    def _handle(self, buttons: int) -> None:
        context = self.context
        pressed = buttons & ~self._buttons
        self._buttons = buttons
        self._due_ms = 0
        context.ignored_buttons &= buttons
        if self.asleep:
            self.asleep = not pressed
            context.ignored_buttons = buttons
            return
        self._idle_ms = 0
        if self._notice and pressed:
            self._notice.dismiss()
        target = self.screen.handle(pressed, buttons & ~context.ignored_buttons)
        if target:
            self._show(target)

    def _fall_asleep(self) -> None:
        target = self.screen.before_sleep()
        if target:
            self._show(target)
        self.context.sound.hush()
        self._idle_ms = 0
        self.asleep = True

    def _show(self, name: str) -> None:
        self.screen.leave()
        if self.screen_name and self.screen.shows_notices:
            self._notice = None  # it has been seen, and would mean something else later
        self.context.ignored_buttons = self._buttons
        origin, self.screen_name = self.screen_name, name
        self.screen = self._load(name)
        self.screen.enter(origin)

    def _load(self, name: str) -> "Screen":
        if name not in self._screens:
            module, kind = _SCREENS[name]
            loaded = __import__("picotris.ui.screens." + module, None, None, [kind])
            self._screens[name] = getattr(loaded, kind)(self.context)
            for other in self._screens[name].loads_too:
                self._load(other)
        return self._screens[name]
