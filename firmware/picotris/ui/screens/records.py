"""The records. The player first chooses a mode, and then turns through its places."""

from picotris.ui import screens
from picotris.ui.drawing import Icons
from picotris.ui.drawing.card import FIGURE_FIRST
from picotris.ui.drawing.figure import place_name
from picotris.ui.screen import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.menus import Edition, Item

TEMPORARY = True


def _items_with_records(edition: "Edition") -> "tuple[Item, ...]":
    return tuple(item for item in edition.main_menu if item.mode and item.mode.has_records)


class RecordsScreen(Menu):
    name = "records"

    def compose(self) -> None:
        self.item = item = self.choose_among(_items_with_records(self.context.edition))
        has_word = self.context.canvas.height > 8  # on one module, only the icon tells the modes apart
        self.context.card.begin(Icons.TROPHY if item.mode and has_word else item.icon, item.label)

    def confirm(self) -> None:
        if self.item.mode:
            self.app.open(screens.PLACES, self.item)
        else:
            self.follow(self.item)


class PlacesScreen(Menu):
    """One page for each record of the mode whose item it is opened with. Without one, it has all modes."""

    name = "records"

    def enter(self, subject: "Item | None") -> None:
        self.pages = [
            (item, item.mode, place, result)
            for item in ((subject,) if subject else _items_with_records(self.context.edition))
            if item.mode
            for place, result in enumerate(self.context.storage.records.best(item.mode) or [0], 1)
        ]
        self.count = len(self.pages)
        self.restart()

    def compose(self) -> None:
        self.item, mode, place, result = self.pages[self.index]
        card = self.context.card
        card.begin(self.item.icon, place_name(place) if result else b"NO RECORD", FIGURE_FIRST)
        if not result:
            card.figure.add_words(b"--")
        elif mode.record_is_time:
            card.figure.add_time(result)
        else:
            card.figure.add_number(result)
