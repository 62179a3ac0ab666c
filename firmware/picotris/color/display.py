"""The display of WS2812 LEDs. It takes a picture of inks, and sends each LED its red, green and blue.

For the `+ 0` in an index, see `compat.ptr16`.
"""

from picotris.color.inks import INK_COUNT, channel
from picotris.compat import const, micropython, ptr8, ptr16, ptr32
from picotris.drivers.led_map import COLOR_ORDERS, COLUMNS, FROM_BOTTOM, FROM_RIGHT, STRAIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from picotris.board import Board

    class Line(Protocol):
        """The panel's data wire."""

        def send(self, words: bytearray, count: int) -> None:
            """Start a frame of 32-bit words, of which the top 24 bits count.

            The first word is the number of bits that follow, less one. Then comes a word for each LED.
            """

        def is_busy(self) -> bool:
            """Whether the words are still being read. Until then they must stay, and no frame can start."""


_REFRESH_MS = const(1000)
_LONGEST_WAIT_MS = const(40)


class Ws2812Display:
    """`drivers/display.py` explains its methods."""

    def __init__(self, board: "Board", line: "Line") -> None:
        self._line = line
        self._width, self._height = board.width, board.height
        self._leds = leds = board.width * board.height
        self._inks = bytearray(16 * board.height)
        self._pixels = bytearray(2 * leds)  # for each LED, its place in `_inks`
        self._palette = bytearray(4 * INK_COUNT)  # for each ink, its word
        self._words = bytearray(4 + 4 * leds)
        self._wiring = bytearray(2)
        self._order = self._color_order = -1
        self._level: "int | None" = None
        self._resend()
        self._flush()

    def set_wiring(self, wiring: bytearray) -> None:
        self._wiring = wiring

    def show(self, frame: bytearray) -> None:
        self._inks = frame
        if self._wiring[0] != self._order or self._wiring[1] != self._color_order:
            self._order, self._color_order = self._wiring[0], self._wiring[1]
            self._map_pixels(self._order)
            self._mix_palette()
        self._is_stale = True
        self._flush()

    def set_brightness(self, level: "int | None") -> None:
        if level != self._level:
            self._level = level
            self._mix_palette()
            self._resend()
            while (
                level is None and self._is_stale
            ):  # send the dark frame now, since the firmware may be stopping
                self._flush()

    def tick(self, elapsed_ms: int) -> int:
        """Nothing can be read back, so now and then the whole picture is sent again."""
        self._refresh_ms -= elapsed_ms
        if self._refresh_ms <= 0:
            self._resend()
        if self._is_stale:
            self._flush()
        return 1 if self._is_stale else _LONGEST_WAIT_MS

    def _resend(self) -> None:
        self._is_stale = self._sends_all = True
        self._refresh_ms = _REFRESH_MS

    def _flush(self) -> None:
        """Send a frame if the line is free. To save time, it stops after the last LED that changed."""
        if self._line.is_busy():
            return
        count = self._lay_words(self._leds if self._sends_all else 0)
        if count:
            self._line.send(self._words, count + 1)
        self._is_stale = self._sends_all = False

    def _mix_palette(self) -> None:
        level = self._level
        for place in range(3):
            primary = "rgb".index(COLOR_ORDERS[self._color_order][place])
            for ink in range(INK_COUNT):
                self._palette[4 * ink + 3 - place] = 0 if level is None else channel(ink, primary, level)

    @micropython.viper
    def _map_pixels(self, order: int) -> object:
        pixels = ptr16(self._pixels)
        width = int(self._width)
        height = int(self._height)
        columns = order & int(COLUMNS)
        length = height if columns else width
        led = 0
        for line in range(width if columns else height):
            for step in range(length):
                along = step
                if line & 1 and order & int(STRAIGHT) == 0:
                    along = length - 1 - step
                x = line if columns else along
                y = along if columns else line
                if order & int(FROM_RIGHT):
                    x = width - 1 - x
                if order & int(FROM_BOTTOM):
                    y = height - 1 - y
                pixels[led + 0] = 16 * y + x
                led += 1

    @micropython.viper
    def _lay_words(self, count: int) -> int:
        """Work out each LED's word. Returns how many LEDs are to be sent, which is at least `count`."""
        words = ptr32(self._words)
        inks = ptr8(self._inks)
        pixels = ptr16(self._pixels)
        palette = ptr32(self._palette)
        led = int(self._leds)
        while led:
            word = palette[inks[pixels[led - 1]]]
            if words[led + 0] != word:
                words[led + 0] = word
                if led > count:
                    count = led
            led -= 1
        if count:
            words[0] = (24 * count - 1) << 8
        return count
