"""Lines of text, five pixels high, built and scrolled without allocating."""

from picotris.compat import const, micropython, ptr8
from picotris.ui.drawing.font import GLYPHS, PLACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.drawing.canvas import Canvas

_ZERO = const(48)
_UNKNOWN = const(63)  # "?" stands in for what the font lacks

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
        """Add words, in capitals. What does not fit `max_width` is left off."""
        for code in words:
            if code & 0xC0 != 0x80:  # in UTF-8, such a byte goes on with the character before it
                self._add_glyph(code if code < 128 else _UNKNOWN)

    def add_number(self, number: int) -> None:
        power = 1
        while power <= number // 10:
            power *= 10
        while power:
            self._add_glyph(_ZERO + number // power % 10)
            power //= 10

    def add_clock(self, seconds: int) -> None:
        """Add minutes and seconds. To fit 16 pixels, from ten minutes on a gap stands for the colon."""
        self.add_number(seconds // 60)
        if seconds < 600:
            self.add(b":")
        else:
            self.width += 1
            self.columns[self.width - 1] = 0
        self._add_glyph(_ZERO + seconds % 60 // 10)
        self._add_glyph(_ZERO + seconds % 10)

    def add_picture(self, columns: bytearray) -> None:
        """Put a picture in place of any words."""
        self.width = len(columns)
        self.columns[: self.width] = columns

    @micropython.viper
    def _add_glyph(self, code: int) -> object:
        columns = ptr8(self.columns)
        font = ptr8(GLYPHS)
        place = ptr8(PLACES)[code]
        width = int(self.width)
        if width + 1 + font[place] > int(len(self.columns)):  # viper checks no bounds
            return None
        if width >= 0:
            columns[width] = 0
        for x in range(1, font[place] + 1):
            columns[width + x] = font[place + x]
        self.width = width + 1 + font[place]

    @micropython.native
    def draw(self, canvas: "Canvas", left: int, window: int, y: int, frame: int, loops: bool = True) -> None:
        """Text that fits in `window` pixels is centred. Longer text scrolls, and repeats if it `loops`."""
        if self.width <= window:
            canvas.paint(self.columns, 0, self.width, left + (window - self.width + 1) // 2, y)
            return
        frame = max(frame % (REST_FRAMES + self.width + _LOOP_GAP) - REST_FRAMES, 0)
        canvas.paint(self.columns, frame, min(window, self.width - frame), left, y)
        frame = self.width + _LOOP_GAP - frame
        if loops:
            canvas.paint(self.columns, 0, window - frame, left + frame, y)
