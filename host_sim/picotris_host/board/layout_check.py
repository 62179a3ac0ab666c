"""Checks a layout that a user has added to `ui/layouts.py`.

The Pico does not check where it draws, so a part that lay outside the panel would overwrite its memory.
"""

import itertools
from collections.abc import Iterator

from picotris.board import Layout

_Pixels = set[tuple[int, int]]


def layout_mistakes(size: str, layout: Layout) -> Iterator[str]:
    """Each way in which the layout breaks the table in docs/recipes.md."""
    (width, height), (well_width, well_height) = map(int, size.split("x")), layout.well
    if width not in (8, 10, 16) or height not in range(8, 65, 2):
        yield "make the panel 8, 10 or 16 wide, with an even height from 8 to 64"
    if not (8 <= well_width <= 10 and 8 <= well_height <= 32):
        yield "make the well 8 to 10 wide, and 8 to 32 high"
    panel, left, top = _pixels(0, 0, width, height), layout.well_left, layout.well_top
    walls = _pixels(left - 1, top, well_width + 2, well_height + 1) & panel
    pieces = {f"the next piece at {place}": _pixels(*place, 2, 4) for place in layout.next_at}
    if layout.held_at:
        pieces["the held piece"] = _pixels(*layout.held_at, 4, 4)
    parts = {"the well": _pixels(left, top, well_width, well_height) | walls, **pieces}
    parts["the score"] = {
        "StripHud": _pixels(0, 0, 8, 7).difference(*pieces.values()),  # it takes turns with the pieces
        "SideHud": _pixels(13, height - 5, 3, 5) | _pixels(0, 0, 16, int(top > 1)),
        "TallHud": _pixels(0, 0, 16, 11),
    }.get(layout.hud.rpartition(".")[2], set())
    yield from (f"{name} lies outside the panel" for name in parts if parts[name] - panel)
    yield from (f"{a} overlaps {b}" for a, b in itertools.combinations(parts, 2) if parts[a] & parts[b])


def _pixels(left: int, top: int, width: int, height: int) -> _Pixels:
    return set(itertools.product(range(left, left + width), range(top, top + height)))
