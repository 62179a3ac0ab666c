"""A game's position as text: set up from it, and read back as it."""

import copy
import itertools
from dataclasses import dataclass
from typing import TYPE_CHECKING

from picotris.engine.field import HIDDEN_ROWS, Field
from picotris.engine.game import Game
from picotris.engine.shapes import NAMES, NO_PIECE
from picotris.game.modes import Mode
from picotris_host.sim.panel import Point, picture_of

if TYPE_CHECKING:
    from picotris.engine.rules import Rules

_ONE_CELL = 1  # as a shape, which has a bit for each cell of a 4x4 box


@dataclass(frozen=True)
class State:
    """Pieces are letters, and cells are (x, y) from the well's top left."""

    stack: str
    piece: str | None
    cells: frozenset[Point]
    next: str
    held: str | None


def state_of(game: Game) -> State:
    return State(
        stack=picture_of(stack_cells(game.field), game.field.width, game.field.height),
        piece=NAMES[game.piece.kind] if game.in_play else None,
        cells=frozenset(piece_cells(game)),
        next="".join(NAMES[kind] for kind in game.queue),
        held=None if game.held == NO_PIECE else NAMES[game.held],
    )


def stack_cells(field: Field) -> set[Point]:
    points = itertools.product(range(field.width), range(field.height))
    return {(x, y) for x, y in points if not field.fits(_ONE_CELL, x, y + HIDDEN_ROWS)}


def piece_cells(game: Game) -> set[Point]:
    piece = game.piece
    bits = [bit for bit in range(16) if game.in_play and piece.shape >> bit & 1]
    return {(piece.x + bit % 4, piece.y + bit // 4 - HIDDEN_ROWS) for bit in bits}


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
            field.fix(_ONE_CELL, x, y, NO_PIECE)


def dealing_first(pieces: str, mode: Mode) -> Mode:
    """A mode like this one, whose own pieces follow these."""
    if set(pieces.upper()) - set(NAMES):
        raise ValueError(f'{pieces!r} is no list of pieces; pass letters of {NAMES}, such as "TIO"')
    if not pieces:
        return mode

    def new_rules(seed: int) -> "Rules":
        dealer = mode.new_rules(seed)
        kinds = itertools.chain((NAMES.index(name) for name in pieces.upper()), iter(dealer.deal, None))
        dealer.deal = kinds.__next__  # type: ignore[method-assign]
        return dealer

    prepared = copy.copy(mode)
    prepared.new_rules = new_rules  # type: ignore[method-assign]
    return prepared
