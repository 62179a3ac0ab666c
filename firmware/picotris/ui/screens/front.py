"""The way into a game: the welcome screen and the main menu."""

from picotris.engine.modes import MODES
from picotris.ui import icons
from picotris.ui.screens.screen import Menu, Screen

_OTHER_ITEMS = (("records", icons.TROPHY), ("settings", icons.SLIDERS), ("help", icons.HELP))
_ITEMS = tuple((mode.name, icons.MODES[mode.name]) for mode in MODES) + _OTHER_ITEMS


class Welcome(Screen):
    timeout_ms = 15_000
    after_timeout = "attract"

    def compose(self) -> None:
        card = self.context.card
        card.begin(icons.LOGO).add(b"PICOTRIS")
        card.detail().add(b"PRESS ROTATE")

    def handle(self, pressed: int, held: int) -> "str | None":
        return "menu" if pressed else None


class MainMenu(Menu):
    parent = "welcome"
    count = len(_ITEMS)

    def enter(self, origin: str) -> None:
        """Start at the item that was just left, or else at the mode last played."""
        names = [name for name, _ in _ITEMS]
        self.index = names.index(origin if origin in names else self.context.settings.values["mode"])
        super().enter(origin)

    def compose(self) -> None:
        name, icon = _ITEMS[self.index]
        self.context.card.begin(icon).add(name.upper().encode())

    def confirm(self) -> str:
        name = _ITEMS[self.index][0]
        if self.index >= len(MODES):
            return name
        self.context.settings.choose("mode", name)
        return "ready"
