"""What each of this board's buttons does, one to a page."""

from picotris.config import BUTTON_NAMES
from picotris.ui import icons
from picotris.ui.screens.screen import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.context import Context

# For each button: its name, what it does, and what does the same on a board that lacks it.
_PAGES = (
    (b"LEFT", b"MOVE LEFT", None),
    (b"RIGHT", b"MOVE RIGHT", None),
    (b"ROTATE", b"TURN. IN MENUS: OK", None),
    (b"DOWN", b"FALL FASTER. IN MENUS: BACK", None),
    (b"DROP", b"DROP AT ONCE", b"DOWN TWICE IF SET"),
    (b"HOLD", b"KEEP FOR LATER", None),
    (b"ROTATE BACK", b"TURN THE OTHER WAY", None),
    (b"START", b"PAUSE", b"LEFT+RIGHT"),
)


class Help(Menu):
    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        self._pages = []
        for bit, (name, action, stand_in) in enumerate(_PAGES):
            title = name if BUTTON_NAMES[bit] in context.board.buttons else stand_in
            if title:
                self._pages.append((icons.BUTTONS[bit], title, action))
        self.count = len(self._pages)
        self.parent = self.after_timeout = "menu"  # setting them first in mid-game would allocate

    def enter(self, origin: str) -> None:
        self.parent = self.after_timeout = origin
        self.index = 0
        super().enter(origin)

    def compose(self) -> None:
        icon, title, action = self._pages[self.index]
        self.context.card.begin(icon).add(title)
        self.context.card.detail().add(action)
