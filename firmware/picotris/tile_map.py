"""Which 8x8 tile of the picture each chip shows, and which way round.

A wiring is a bytearray of (tile, orientation) pairs, one for each chip in the order of a burst,
so the chip farthest from the Pico comes first. Tiles count in reading order. In orientation 0,
the tile's row y is digit y and its column x is bit x.
"""

from picotris.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.config import Board

FLIP_DIGITS = const(1)
FLIP_BITS = const(2)
TRANSPOSE = const(4)  # digits are columns, and bits are rows

# With the modules' rows lying flat and the input on the right. The names are MD_MAX72XX's.
_ORIENTATIONS = {
    "parola": 0, "dr1cr1rr0": 0,
    "icstation": 1, "dr1cr1rr1": 1,
    "fc16": 2, "dr1cr0rr0": 2,
    "dr1cr0rr1": 3,
    "dr0cr0rr1": 4,
    "dr0cr0rr0": 5,
    "dr0cr1rr1": 6,
    "generic": 7, "dr0cr1rr0": 7,
}  # fmt: skip


def turned(orientation: int, quarters: int) -> int:
    """The orientation of a module after it is turned clockwise."""
    for _ in range(quarters):
        orientation ^= TRANSPOSE | (FLIP_BITS if orientation & TRANSPOSE else FLIP_DIGITS)
    return orientation


def wiring_of(board: "Board") -> bytearray:
    """The wiring that a board file describes."""
    quarters = board.turn // 90
    wiring = bytearray()
    for hops in range(board.modules - 1, -1, -1):
        across, down = board.width // 8, board.height // 8
        if quarters & 1:
            across, down = down, across
        row, place = divmod(hops, across)
        upside_down = board.chain.startswith("snake") and row & 1
        x = place if upside_down else across - 1 - place
        y = row if board.chain.endswith("-down") else down - 1 - row
        for _ in range(quarters):
            x, y, across, down = down - 1 - y, x, down, across
        wiring.append(y * across + x)
        wiring.append(turned(_ORIENTATIONS[board.module], quarters + (2 if upside_down else 0)))
    return wiring
