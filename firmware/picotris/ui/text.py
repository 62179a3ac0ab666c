"""Lines of text, five pixels high, built and scrolled without allocating."""

from picotris.compat import const, micropython, ptr8
from picotris.ui.canvas import read_pictures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.canvas import Canvas

_SHEETS = (
    """
### .#. ### ### #.# ### ### ### ### ### .. . . # ... ... #.# .#.
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .. . # # ... .#. .#. ###
#.# .#. ### ### ### ### ### ..# ### ### .. . . # ### ### ### .#.
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .. . # . ... .#. .#. .#.
### ### ### ### ..# ### ### ..# ### ### .. # . # ... ... #.# .#.
""",
    """
.#. ##. .## ##. ### ### .##. #.# ### ..# #.# #.. #...#
#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.# #.. ##.##
### ##. #.. #.# ##. ##. #.## ### .#. ..# ##. #.. #.#.#
#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.# #.. #...#
#.# ##. .## ##. ### #.. .##. #.# ### .#. #.# ### #...#
""",
    """
#..# .##. ##. .##. ##. .## ### #.# #.# #...# #.# #.# ###
##.# #..# #.# #..# #.# #.. .#. #.# #.# #...# #.# #.# ..#
#.## #..# ##. #..# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
#..# #..# #.. #.#. #.# ..# .#. #.# #.# ##.## #.# .#. #..
#..# .##. #.. .#.# #.# ##. .#. ### .#. #...# #.# .#. ###
""",
)
_GLYPHS = dict(
    zip(
        b"0123456789 .:!-+*^ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        [glyph for sheet in _SHEETS for glyph in read_pictures(sheet)],
    )
)
_ZERO = const(48)

# A line that is too long rests for so many frames, and then moves one pixel a frame.
REST_FRAMES = const(8)
_LOOP_GAP = const(6)


class Text:
    def __init__(self, max_width: int) -> None:
        self.columns = bytearray(max_width)
        self.clear()

    def clear(self) -> None:
        self.width = -1  # each glyph is written after a blank column, and the first has none

    def add(self, words: bytes) -> None:
        for code in words:
            self._add_glyph(code)

    def add_number(self, number: int) -> None:
        power = 1
        while power <= number // 10:
            power *= 10
        while power:
            self._add_glyph(_ZERO + number // power % 10)
            power //= 10

    def add_time(self, ms: int) -> None:
        """As minutes:seconds.hundredths."""
        self.add_number(ms // 60_000)
        self._add_pair(b":", ms // 1000 % 60)
        self._add_pair(b".", ms // 10 % 100)

    def _add_pair(self, separator: bytes, number: int) -> None:
        self.add(separator)
        self._add_glyph(_ZERO + number // 10)
        self._add_glyph(_ZERO + number % 10)

    def _add_glyph(self, code: int) -> None:
        glyph = _GLYPHS[code]
        self.width = _append(self.columns, len(self.columns), self.width, glyph, len(glyph))

    def draw(self, canvas: "Canvas", left: int, window: int, y: int, frame: int) -> None:
        """Centred if it fits the window; else scrolling round and round."""
        if self.width <= window:
            canvas.paint(self.columns, 0, self.width, left + (window - self.width + 1) // 2, y)
            return
        frame = max(frame % (REST_FRAMES + self.width + _LOOP_GAP) - REST_FRAMES, 0)
        canvas.paint(self.columns, frame, min(window, self.width - frame), left, y)
        frame = self.width + _LOOP_GAP - frame
        canvas.paint(self.columns, 0, window - frame, left + frame, y)


@micropython.viper
def _append(columns: ptr8, room: int, width: int, glyph: ptr8, glyph_width: int) -> int:
    if width + 1 + glyph_width > room:  # viper checks no bounds
        raise ValueError("the text is too long")
    if width >= 0:
        columns[width] = 0
    for x in range(glyph_width):
        columns[width + 1 + x] = glyph[x]
    return width + 1 + glyph_width
