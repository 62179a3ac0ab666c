"""Where the panel and the text beside it stand in a window."""

import textwrap

from picotris.config import Board
from picotris_host.sim.colors import Color, Leds
from picotris_host.terminal.painter import Cell, Grid

Size = tuple[int, int]  # columns, rows

TEXT_COLUMNS = 28
_GAP = 3
_FACE: Color = (18, 18, 18)
_DARK_LED: Color = (78, 78, 78)
_FRAME: Color = (128, 128, 128)


def least_window(board: Board, text: list[str]) -> Size:
    return _needed((board.width, board.height // 2), text)


def layout(board: Board, leds: Leds, text: list[str], window: Size) -> Grid | None:
    """With round LEDs if there is room, and else with half blocks. None if neither fits."""
    round_size = 2 * board.width + 1, board.height
    if _fits(_needed(round_size, text), window):
        return _arranged(_round_leds(board, leds), text, window)
    if _fits(least_window(board, text), window):
        return _arranged(_half_blocks(board, leds), text, window)
    return None


def message(words: str, window: Size) -> Grid:
    columns, rows = window
    return _written(textwrap.wrap(words, max(columns - 1, 1))[:rows], 0, 0)


def _needed(panel: Size, text: list[str]) -> Size:
    return panel[0] + 2 + _GAP + TEXT_COLUMNS, max(panel[1] + 2, len(text))


def _fits(size: Size, window: Size) -> bool:
    return size[0] <= window[0] and size[1] <= window[1]


def _round_leds(board: Board, leds: Leds) -> list[list[Cell]]:
    """A character is about half as wide as it is tall, so every other one is a gap."""
    gap = Cell(" ", None, _FACE)
    rows = []
    for y in range(board.height):
        row = [gap]
        for x in range(board.width):
            row += [Cell("●", leds[x, y], _FACE) if (x, y) in leds else Cell("·", _DARK_LED, _FACE), gap]
        rows.append(row)
    return rows


def _half_blocks(board: Board, leds: Leds) -> list[list[Cell]]:
    return [
        [_half_block(leds.get((x, y)), leds.get((x, y + 1))) for x in range(board.width)]
        for y in range(0, board.height, 2)
    ]


def _half_block(upper: Color | None, lower: Color | None) -> Cell:
    """In one colour the character alone tells what is lit, so it reads without colours too."""
    if upper and upper == lower:
        return Cell("█", upper, upper)
    if upper:
        return Cell("▀", upper, lower or _FACE)
    return Cell("▄" if lower else " ", lower, _FACE)


def _arranged(panel: list[list[Cell]], text: list[str], window: Size) -> Grid:
    width = len(panel[0])
    columns, rows = _needed((width, len(panel)), text)
    left, top = (window[0] - columns) // 2, (window[1] - rows) // 2
    frame = [f"┌{'─' * width}┐", *[f"│{' ' * width}│"] * len(panel), f"└{'─' * width}┘"]
    grid = _written(frame, left, top, _FRAME) | _written(text, left + columns - TEXT_COLUMNS, top)
    for y, row in enumerate(panel, top + 1):
        grid.update({(x, y): cell for x, cell in enumerate(row, left + 1)})
    return grid


def _written(lines: list[str], left: int, top: int, color: Color | None = None) -> Grid:
    return {
        (x, y): Cell(character, color)
        for y, line in enumerate(lines, top)
        for x, character in enumerate(line, left)
        if character != " "
    }
