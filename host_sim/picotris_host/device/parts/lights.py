"""The pictures that test a panel, each with the words for what it should look like."""

import copy
from collections.abc import Iterator
from typing import NamedTuple

from picotris.board import Board
from picotris.color import inks
from picotris.drivers.led_map import LED_ORDERS
from picotris.ui.drawing.canvas import Canvas
from picotris_host.sim.led_chain import LedPanel

_MODULE_SIDE = 8
_INKS_A_ROW = 16  # in a colour panel's frame, whatever its width


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def pictures(board: Board, wiring: bytes) -> Iterator[tuple[str, bytes]]:
    """Yield the words and the frame of each picture. The last one lights every LED."""
    modules = _tiles(board, wiring) if board.has_color else _modules(board, wiring)
    if len(modules) > 1:
        for number, box in enumerate(modules, 1):
            place = f"columns {box.x + 1} to {box.x + box.width}, rows {box.y + 1} to {box.y + box.height}"
            yield f"module {number} of {len(modules)}: {place}", _frame(board, [box])
    edges = [Box(0, 0, board.width, 1), Box(0, 0, 1, board.height)]
    yield "the top row and the left column", _frame(board, edges)
    whole = [Box(0, 0, board.width, board.height)]
    if board.has_color:
        for name, ink in (("red", inks.RED), ("green", inks.GREEN), ("blue", inks.BLUE)):
            yield f"every LED {name}", _frame(board, whole, ink)
    else:
        yield "every LED", _frame(board, whole)


def _modules(board: Board, wiring: bytes) -> list[Box]:
    """Return the modules in their chain's order, so the first that stays dark shows where it breaks."""
    places = (divmod(tile, board.width // _MODULE_SIDE) for tile in reversed(wiring[::2]))
    return [Box(_MODULE_SIDE * x, _MODULE_SIDE * y, _MODULE_SIDE, _MODULE_SIDE) for y, x in places]


def _tiles(board: Board, wiring: bytes) -> list[Box]:
    """Return the modules of a colour panel, likewise in the order of their chain."""
    as_wired = copy.copy(board)
    as_wired.tile_order = LED_ORDERS[wiring[2]]  # the set-up may have found another order than the file's
    width, height = board.tile
    first_leds = LedPanel.of(as_wired).path[:: width * height]
    return [Box(x - x % width, y - y % height, width, height) for x, y in first_leds]


def _frame(board: Board, boxes: list[Box], ink: int = inks.WHITE) -> bytes:
    if not board.has_color:
        canvas = Canvas(board.width, board.height)
        for box in boxes:
            canvas.fill(*box)
        return bytes(canvas.rows)
    frame = bytearray(_INKS_A_ROW * board.height)
    for box in boxes:
        for y in range(box.y, box.y + box.height):
            start = _INKS_A_ROW * y + box.x
            frame[start : start + box.width] = [ink] * box.width
    return bytes(frame)
