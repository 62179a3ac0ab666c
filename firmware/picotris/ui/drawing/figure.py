"""A number, a time or a small picture that stands still. What is wider than the panel is read in rows."""

from picotris.compat import const
from picotris.ui.drawing.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.drawing.canvas import Canvas

ROW_PITCH = const(6)


def place_name(place: int) -> bytes:
    """A place among the records, from 1ST on."""
    return str(place).encode() + (b"ST", b"ND", b"RD", b"TH")[min(place, 4) - 1]


class Figure:
    def __init__(self, width: int, stacked_digits: int) -> None:
        """A number of three to `stacked_digits` digits gets a row for each, and reads from the top down."""
        self._stacked_digits = stacked_digits
        self.rows: "list[Text]" = []
        self._width = width

    def clear(self) -> None:
        self.rows = []

    def add_words(self, words: bytes) -> None:
        self._new_row().add(words)

    def add_picture(self, columns: bytearray) -> None:
        self._new_row().add_picture(columns)

    def add_number(self, number: int) -> None:
        digits = str(number).encode()
        most = self._width // 4
        # Threes read as thousands, where they take no more rows.
        per_row = 3 if most > 3 and len(digits) in (5, 6, 9) else most
        if 2 < len(digits) <= self._stacked_digits:
            per_row = 1
        for end in range((len(digits) - 1) % per_row + 1, len(digits) + 1, per_row):
            self.add_words(digits[max(end - per_row, 0) : end])

    def add_hundredths(self, hundredths: int) -> None:
        self.add_number(hundredths // 100)
        self._add_pair(b".", hundredths % 100)

    def add_time(self, ms: int) -> None:
        """Add a time as minutes:seconds.hundredths."""
        if self._width > 10 and ms < 100 * 60_000:
            self._new_row().add_clock(ms // 1000)
        else:
            self.add_number(ms // 60_000)
            self._add_pair(b":", ms // 1000 % 60)
        self._add_pair(b".", ms // 10 % 100)

    def draw(self, canvas: "Canvas", top: int, rows: "list[Text]") -> None:
        """Draw some of its rows. They end in one column, and the widest of all is centred."""
        right = (self._width + max(row.width for row in self.rows) + 1) // 2
        for row in rows:
            canvas.paint(row.columns, 0, row.width, right - row.width, top)
            top += ROW_PITCH

    def _new_row(self) -> Text:
        self.rows.append(Text(self._width))
        return self.rows[-1]

    def _add_pair(self, mark: bytes, number: int) -> None:
        """Add a colon or a point, and two digits. A narrow panel may have no room for the mark."""
        pair = f"{number:02}".encode()
        if self.rows[-1].width + 10 <= self._width:
            self.rows[-1].add(mark + pair)
        elif self._width > 8:
            self.add_words(mark + pair)
        else:
            self.rows[-1].add(mark)
            self.add_words(pair)
