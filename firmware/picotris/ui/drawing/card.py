"""A card is what the panel shows outside a game: an icon, a label, a figure, and the place in a menu.

The figure, such as a score, gets its room first. It stands whole if the panel can hold it, and otherwise
comes in pages. The icon and the label share what is left, or take turns in it. Only the label scrolls.
"""

from picotris.compat import const
from picotris.ui.drawing.figure import ROW_PITCH, Figure
from picotris.ui.drawing.text import REST_FRAMES, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.board import Layout
    from picotris.ui.drawing.canvas import Canvas

_MAX_LABEL_WIDTH = const(240)
_ICON_ROWS = const(8)  # with the gap below it
_LABEL_GAP = const(3)
_ICON_FRAMES = const(25)  # before the label has its turn
_HEADING_FRAMES = const(12)  # before a figure that needs the whole panel
_PAGE_FRAMES = const(20)


class Card:
    """Call `begin`, and then add to `figure` if there is one."""

    def __init__(self, canvas: "Canvas", layout: "Layout") -> None:
        self._canvas = canvas
        self._tops = layout.card
        self._label = Text(_MAX_LABEL_WIDTH)
        self.figure = Figure(canvas.width)
        self.begin(bytearray(8), b"")

    def begin(self, icon: bytearray, label: bytes) -> None:
        self.icon = icon
        self.label = label
        self.icon_top: "int | None" = None  # where it was last drawn, if it was
        self._index = self._count = 0
        self._heading_frames = _HEADING_FRAMES
        self._label.clear()
        self._label.add(label)
        self.figure.clear()

    def set_place(self, index: int, count: int) -> None:
        self._index = index
        self._count = count

    def skip_heading(self) -> None:
        """Show the figure at once. That is for a value that the player is changing."""
        self._label.clear()
        self._heading_frames = 0

    def frames(self) -> int:
        """How many frames it takes to show everything once."""
        return _ICON_FRAMES + _PAGE_FRAMES * self._pages() + self._label_frames()

    def draw(self, frame: int, with_icon: bool = True) -> None:
        canvas = self._canvas
        canvas.clear()
        self._with_icon = with_icon
        self.icon_top = None
        rows = len(self.figure.rows)
        room = canvas.height - ROW_PITCH * rows  # the bottom row is for the place
        if not rows:
            self._draw_heading(canvas.height, frame)
        elif room >= _ICON_ROWS:
            # A label right above several rows would read as one more of them.
            below = self._draw_heading(room - (_LABEL_GAP if rows > 1 else 0), frame)
            self.figure.draw(canvas, below + min(2, (room - below + 1) // 2), 0, rows)
        else:
            self._draw_in_turns(frame)
        if self._count > 1:
            left = self._index * canvas.width // self._count
            right = (self._index + 1) * canvas.width // self._count
            canvas.fill(left, canvas.height - 1, max(right - left, 1), 1)

    def _draw_heading(self, room: int, frame: int) -> int:
        """Draw the icon and the label in the top `room` rows. Returns the first row left for a figure."""
        icon_top, label_top = self._tops if self._tops[1] + ROW_PITCH <= room else (0, _ICON_ROWS)
        if label_top + ROW_PITCH <= room:
            self._draw_icon(icon_top)
            self._label.draw(self._canvas, 0, self._canvas.width, label_top, frame)
            return label_top + ROW_PITCH
        frame = frame % (_ICON_FRAMES + self._label_frames()) - _ICON_FRAMES
        if frame < 0:
            self._draw_icon(0)
        else:
            self._label.draw(self._canvas, 0, self._canvas.width, 1, frame, False)
        return _ICON_ROWS

    def _draw_in_turns(self, frame: int) -> None:
        canvas, pages = self._canvas, self._pages()
        # One module is too small to tell what a figure is, so there the heading keeps coming back.
        if pages > 1 or canvas.height == 8:
            frame %= self.frames()
        page = (frame - self._heading_frames) // _PAGE_FRAMES
        label_frame = frame - (self.frames() - self._label_frames())
        if page < 0:
            self._draw_heading(canvas.height, 0)
        elif label_frame >= 0 and (pages > 1 or canvas.height == 8):
            self._label.draw(canvas, 0, canvas.width, (canvas.height - 6) // 2, label_frame, False)
        elif page >= pages - 1 or (frame - self._heading_frames) % _PAGE_FRAMES < _PAGE_FRAMES - 2:
            count = min(len(self.figure.rows), canvas.height // ROW_PITCH)
            top = (canvas.height - ROW_PITCH * count) // 2
            self.figure.draw(canvas, top, count * min(page, pages - 1), count)

    def _draw_icon(self, top: int) -> None:
        if self._with_icon:
            self.icon_top = top
            self._canvas.paint(self.icon, 0, 8, (self._canvas.width - 8) // 2, top)

    def _pages(self) -> int:
        per_page = self._canvas.height // ROW_PITCH
        return (len(self.figure.rows) + per_page - 1) // per_page

    def _label_frames(self) -> int:
        width = self._label.width
        return 0 if width < 0 else REST_FRAMES + max(width, REST_FRAMES)
