"""The five best results of each mode, one to a page."""

from picotris.ui.screen import Menu

TEMPORARY = True


class RecordsScreen(Menu):
    name = "records"

    def enter(self, subject: None) -> None:
        self._pages = [
            (item, item.mode, place, result)
            for item in self.context.edition.main_menu
            if item.mode and item.mode.has_records
            for place, result in enumerate(self.context.storage.records.best(item.mode) or [0], 1)
        ]
        self.count = len(self._pages)
        self.restart()

    def compose(self) -> None:
        item, mode, place, result = self._pages[self.index]
        card = self.context.card
        card.begin(item.icon, (f"{place}.".encode() if result else b"") + item.label)
        if not result:
            card.figure.add_words(b"--")
        elif mode.record_is_time:
            card.figure.add_time(result)
        else:
            card.figure.add_number(result)
