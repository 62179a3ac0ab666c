"""A game's position as text: set up from it, and read back as it."""

import copy
import itertools
from dataclasses import dataclass
from typing import TYPE_CHECKING

from picotris.engine.field import HIDDEN_ROWS, Field
from picotris.engine.game import Game
from picotris.engine.modes import Mode
from picotris.engine.shapes import NAMES, NO_PIECE

if TYPE_CHECKING:
    from picotris.engine.rules import Rules


@dataclass(frozen=True)
class State:
    """Pieces are letters, and cells are (x, y) from the well's top left."""

    stack: str
    piece: str | None
    cells: frozenset[tuple[int, int]]
    next: str
    held: str | None


def state_of(game: Game) -> State:
    field, piece = game.field, game.piece
    rows = (
        "".join("." if field.fits(1, x, y) else "#" for x in range(field.width))
        for y in range(HIDDEN_ROWS, field.floor)
    )
    return State(
        stack="\n".join(rows),
        piece=NAMES[piece.kind] if game.in_play else None,
        cells=cells_of(piece.shape if game.in_play else 0, piece.x, piece.y),
        next="".join(NAMES[kind] for kind in game.queue),
        held=None if game.held == NO_PIECE else NAMES[game.held],
    )


def cells_of(shape: int, x: int, y: int) -> frozenset[tuple[int, int]]:
    return frozenset((x + bit % 4, y + bit // 4 - HIDDEN_ROWS) for bit in range(16) if shape >> bit & 1)


def fill_well(field: Field, stack: str) -> None:
    rows = stack.split()
    if len(rows) > field.height:
        raise ValueError(f"the stack has {len(rows)} rows; this board's well takes {field.height} at most")
    for y, row in enumerate(rows, field.floor - len(rows)):
        if len(row) != field.width or set(row) - set("#."):
            raise ValueError(
                f"{row!r} is no row of this board's well; write {field.width} of # and . for each"
            )
        if "." not in row:
            raise ValueError(f"{row!r} would have been cleared; leave a gap in each row")
        for x in (x for x, cell in enumerate(row) if cell == "#"):
            field.fix(1, x, y, NO_PIECE)


def dealing_first(pieces: str, mode: Mode) -> Mode:
    """A mode like this one, whose own pieces follow these."""
    if set(pieces.upper()) - set(NAMES):
        raise ValueError(f'{pieces!r} is no list of pieces; pass letters of {NAMES}, such as "TIO"')
    if not pieces:
        return mode

    def rules(seed: int) -> "Rules":
        dealer = mode.rules(seed)
        kinds = itertools.chain((NAMES.index(name) for name in pieces.upper()), iter(dealer.deal, None))
        dealer.deal = kinds.__next__  # type: ignore[method-assign]
        return dealer

    prepared = copy.copy(mode)
    prepared.rules = rules
    return prepared
