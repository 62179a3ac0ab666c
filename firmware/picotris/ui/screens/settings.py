"""The settings menu. Rotate opens an item, left and right change it, and rotate or down closes it."""

from picotris.compat import const
from picotris.engine.controls import BACK, CONFIRM, sideways
from picotris.ui.screen import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.app import App

_BLINK_FRAMES = const(8)


class SettingsScreen(Menu):
    def __init__(self, app: "App", name: str) -> None:
        super().__init__(app, name)
        has_buzzer = self.context.board.buzzer is not None
        self._items = [
            item for item in self.context.edition.settings_menu if has_buzzer or item.name != "sound"
        ]
        self.count = len(self._items)

    def enter(self, subject: None) -> None:
        self.index = 0
        self._set_open(False)

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        self._will_reset = False
        self.may_save = not is_open  # one write for a choice, not one for each step towards it
        self.restart()

    def compose(self) -> None:
        card = self.context.card
        item = self._items[self.index]
        name = item.name
        title = card.begin(item.icon)
        if card.has_two_lines or not self._is_open:
            title.add(item.label)
        if name in self.context.settings.values:
            card.detail().add(_worded(name, self.context.settings.values[name]).encode())
        elif self._is_open:
            card.detail().add(b"YES" if self._will_reset else b"NO")

    def confirm(self) -> None:
        name = self._items[self.index].name
        if name in self.context.settings.values or name == "reset":
            self._set_open(True)
        else:
            self.app.open(name)

    def handle(self, pressed: int, held: int) -> None:
        if not self._is_open:
            super().handle(pressed, held)
        elif pressed & (CONFIRM | BACK):
            if self._will_reset and pressed & CONFIRM:
                self.context.settings.reset()
            self._set_open(False)
        elif sideways(pressed):
            self._change(self._items[self.index].name, sideways(pressed))
            self.restart()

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
        return value
    if isinstance(value, bool):
        return "ON" if value else "OFF"
    if name == "sleep_minutes":
        return f"{value} MIN" if value else "NEVER"
    return str(value + 1 if name == "brightness" else value)
