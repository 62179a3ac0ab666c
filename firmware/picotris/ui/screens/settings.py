"""The settings menu. Rotate opens an item, left and right change it, and rotate or down closes it."""

from picotris.compat import const
from picotris.ui import icons
from picotris.ui.controls import BACK, CONFIRM, sideways
from picotris.ui.screens.screen import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.context import Context

_ITEMS = (
    ("start_level", b"START LEVEL", icons.LEVEL),
    ("brightness", b"BRIGHTNESS", icons.SUN),
    ("ghost", b"GHOST", icons.GHOST),
    ("repeat_delay_ms", b"REPEAT DELAY", icons.DELAY),
    ("repeat_rate_ms", b"REPEAT RATE", icons.RATE),
    ("double_tap", b"DOUBLE-TAP DROP", icons.DROP),
    ("sound", b"SOUND", icons.NOTE),
    ("sleep_minutes", b"SLEEP", icons.MOON),
    ("setup", b"PANEL SET-UP", icons.TILES),
    ("button_test", b"BUTTON TEST", icons.BUTTON),
    ("reset", b"RESET", icons.CROSS),
)
_LEAD_TO_SCREENS = ("setup", "button_test")
_BLINK_FRAMES = const(8)


class SettingsMenu(Menu):
    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        self._items = [item for item in _ITEMS if item[0] != "sound" or context.board.buzzer is not None]
        self.count = len(self._items)

    def enter(self, origin: str) -> None:
        if origin == "menu":
            self.index = 0
        self._set_open(False)

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        self._will_reset = False
        self.may_save = not is_open  # one write for a choice, not one for each step towards it
        self.restart()

    def compose(self) -> None:
        card = self.context.card
        name, label, icon = self._items[self.index]
        title = card.begin(icon)
        if card.has_two_lines or not self._is_open:
            title.add(label)
        if name in self.context.settings.values:
            card.detail().add(_worded(name, self.context.settings.values[name]).encode())
        elif self._is_open:
            card.detail().add(b"YES" if self._will_reset else b"NO")

    def confirm(self) -> "str | None":
        name = self._items[self.index][0]
        if name in _LEAD_TO_SCREENS:
            return name
        self._set_open(True)
        return None

    def handle(self, pressed: int, held: int) -> "str | None":
        if not self._is_open:
            return super().handle(pressed, held)
        if pressed & (CONFIRM | BACK):
            if self._will_reset and pressed & CONFIRM:
                self.context.settings.reset()
            self._set_open(False)
        elif sideways(pressed):
            self._change(self._items[self.index][0], sideways(pressed))
            self.restart()
        return None

    def _change(self, name: str, step: int) -> None:
        if name == "reset":
            self._will_reset = not self._will_reset
            return
        settings = self.context.settings
        choices = settings.choices(name)
        settings.choose(name, choices[(choices.index(settings.values[name]) + step) % len(choices)])

    def paint(self, frame: int) -> None:
        """The icon of an open item blinks."""
        self.context.card.draw(frame, not self._is_open or frame % _BLINK_FRAMES >= 2)


def _worded(name: str, value: "int | str") -> str:
    if isinstance(value, str):
        return value.upper()
    if isinstance(value, bool):
        return "ON" if value else "OFF"
    if name == "sleep_minutes":
        return f"{value} MIN" if value else "NEVER"
    return str(value + 1 if name == "brightness" else value)
