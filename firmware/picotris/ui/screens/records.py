"""The five best results, one mode to a page."""

from picotris.ui.screen import Menu


class RecordsScreen(Menu):
    def enter(self, subject: None) -> None:
        self._items = [item for item in self.context.edition.main_menu if item.mode and item.mode.has_records]
        self.count = len(self._items)
        self.restart()

    def compose(self) -> None:
        card, item = self.context.card, self._items[self.index]
        mode = self.context.edition.modes[item.name]
        card.begin(item.icon).add(item.label)
        detail = card.detail()
        table = self.context.records.best(mode)
        if not table:
            detail.add(b"--")
        for index, result in enumerate(table):
            detail.add(b"  " if index else b"")
            detail.add(f"{index + 1}: ".encode())
            if mode.line_goal:
                detail.add_time(result)
            else:
                detail.add_number(result)
