"""A linked match waits here, for its cable or for the friend who paused it."""

from picotris.compat import const
from picotris.engine.controls import START
from picotris.ui.drawing import icons
from picotris.ui.drawing.link_icons import APART
from picotris.ui.screen import CardScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.friend import Friend

_DEAF_MS = const(1000)


class WaitingScreen(CardScreen):
    """It comes unasked, in the middle of play. So it is no menu, which the next press would confirm."""

    def enter(self, subject: "Friend") -> None:
        self._friend = subject
        self.restart()

    def compose(self) -> None:
        if self._friend.match.is_paused():
            self.context.card.begin(icons.PAUSE, b"FRIEND PAUSED")
        else:
            self.context.card.begin(APART, b"NO LINK")

    def handle(self, pressed: int, held: int) -> None:
        if self.age_ms >= _DEAF_MS and (pressed & START or self.means_back(pressed, held)):
            self._friend.open_pause_menu()
