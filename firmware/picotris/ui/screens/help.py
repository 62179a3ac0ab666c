"""What each of this board's buttons does, one to a page."""

from picotris.engine.controls import BUTTON_NAMES
from picotris.ui.drawing import Icons
from picotris.ui.screen import Menu

TEMPORARY = True

# For each button: its name, what it does, and what does the same on a board that lacks it.
_PAGES = (
    (b"LEFT", b"MOVE LEFT", None),
    (b"RIGHT", b"MOVE RIGHT", None),
    (b"ROTATE", b"TURN. IN MENUS: OK", None),
    (b"DOWN", b"FALL FASTER. IN MENUS: BACK", b"KEEP ROTATE DOWN"),
    (b"DROP", b"DROP AT ONCE", b"DOWN TWICE IF SET"),
    (b"HOLD", b"KEEP FOR LATER", None),
    (b"ROTATE BACK", b"TURN THE OTHER WAY", None),
    (b"START", b"PAUSE", b"LEFT+RIGHT"),
)


class HelpScreen(Menu):
    name = "help"

    def enter(self, subject: None) -> None:
        self._pages = []
        controls = self.context.board.controls
        for name, icon, (label, action, stand_in) in zip(BUTTON_NAMES, Icons.BUTTONS, _PAGES):
            if name in controls:
                self._pages.append((icon, label, action))
            elif stand_in and (name != "drop" or "down" in controls):
                self._pages.append((icon, stand_in, action.split(b".")[0]))
        self.count = len(self._pages)
        self.restart()

    def time_out(self) -> None:
        self.app.back()

    def compose(self) -> None:
        icon, title, action = self._pages[self.index]
        self.context.card.begin(icon, title + b": " + action)
