"""The main menu."""

from picotris.ui.screen import Menu


class MenuScreen(Menu):
    def enter(self, subject: None) -> None:
        """It opens at the mode last played."""
        self._items = self.context.edition.main_menu
        self.count = len(self._items)
        self.index = [item.name for item in self._items].index(self.context.settings.values["mode"])
        self.restart()

    def compose(self) -> None:
        item = self._items[self.index]
        self.context.card.begin(item.icon).add(item.label)

    def confirm(self) -> None:
        item = self._items[self.index]
        if item.mode:
            self.context.settings.choose("mode", item.name)
            self.app.open("ready", item.mode)
        else:
            self.app.open(item.name)
