"""The layout of everything that is not a game: an icon, a title, a detail, and the place in a menu."""

from picotris.compat import const
from picotris.ui.drawing.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.game import Game
    from picotris.layouts import Layout
    from picotris.ui.drawing.canvas import Canvas

_MAX_TEXT_WIDTH = const(360)  # five records of nine digits, and their mode


class Card:
    """Call `begin`, add to the title that it returns, and then add to `detail()`."""

    def __init__(self, canvas: "Canvas", layout: "Layout") -> None:
        self._canvas = canvas
        self._tops = layout.card
        self.has_two_lines = len(layout.card) > 2
        self._title = Text(_MAX_TEXT_WIDTH)
        self._detail = Text(_MAX_TEXT_WIDTH)
        self.begin(bytearray(8))

    def begin(self, icon: bytearray) -> Text:
        self._icon = icon
        self._index = self._count = 0
        self._title.clear()
        self._detail.clear()
        return self._title

    def detail(self) -> Text:
        """The second line, or on a square panel the rest of the first."""
        if self.has_two_lines:
            return self._detail
        if self._title.width > 0:
            self._title.add(b"  ")
        return self._title

    def set_place(self, index: int, count: int) -> None:
        self._index = index
        self._count = count

    def draw(self, frame: int, with_icon: bool = True) -> None:
        canvas = self._canvas
        width = canvas.width
        canvas.clear()
        if with_icon:
            canvas.paint(self._icon, 0, 8, (width - 8) // 2, self._tops[0])
        self._title.draw(canvas, 0, width, self._tops[1], frame)
        if self.has_two_lines:
            self._detail.draw(canvas, 0, width, self._tops[2], frame)
        if self._count:
            left = self._index * width // self._count
            canvas.fill(left, canvas.height - 1, max((self._index + 1) * width // self._count - left, 1), 1)


def add_level_and_lines(text: Text, game: "Game") -> None:
    text.add(b"LEVEL ")
    text.add_number(game.level)
    text.add(b"  LINES ")
    text.add_number(game.lines)
