"""A short message that covers a screen without changing what it does."""

from picotris.compat import const
from picotris.ui.drawing.canvas import FRAME_MS
from picotris.ui.drawing.card import Card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.drawing.canvas import Canvas

TEMPORARY = True

_SHOWN_MS = const(3000)
_LEAST_MS = const(1000)  # until then no press dismisses it, unless that press changes the screen


class Notice:
    def __init__(self, canvas: "Canvas", icon: bytearray, words: bytes) -> None:
        self.card = Card(canvas)
        self.card.begin(icon, words)
        self._shown_ms = max(_SHOWN_MS, FRAME_MS * self.card.frames())
        self._age_ms = 0

    def advance(self, ms: int) -> None:
        self._age_ms += ms

    def dismiss(self) -> None:
        if self._age_ms >= _LEAST_MS:
            self._age_ms = self._shown_ms

    def draw(self) -> bool:
        """Returns False, and draws nothing, once it is over."""
        if self._age_ms >= self._shown_ms:
            return False
        self.card.draw(self._age_ms // FRAME_MS)
        return True
