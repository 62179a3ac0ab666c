"""Finds the places to which a falling piece can be steered, and the buttons that take it there.

The search moves a trial piece by the game's own rules, as if it did not fall meanwhile. A route on which
falling could matter is then tried out on a copy of the game, and is left out if it ends somewhere else.
"""

import copy
import functools
import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from picotris.engine.controls import mask_of
from picotris.engine.field import HIDDEN_ROWS, WALL_BITS, Field
from picotris.engine.game import Game
from picotris.engine.handling import Handling
from picotris.engine.piece import NO_TURN, Piece
from picotris.engine.shapes import NO_PIECE, SHAPES
from picotris_host.sim.panel import Point

# A tap holds its button down for the first of these times, and then waits for the second.
PRESS_MS, RELEASE_MS = 30, 70

_Route = tuple[str, ...]  # the buttons that steer a piece, without the drop that ends it
_Pose = tuple[int, int, int]  # a piece's x, y and turn


@dataclass(frozen=True)
class Placement:
    """One place for a piece. Tap its `buttons`, and the piece comes to rest on its `cells`.

    That clears this many `lines`, and leaves this `stack`.
    """

    buttons: tuple[str, ...]
    cells: frozenset[Point]
    lines: int
    stack: str


def stack_picture(field: Field) -> str:
    """The well without the falling piece, one line for each row: `#` is filled and `.` is empty."""
    rows = memoryview(field.rows).cast("H")[HIDDEN_ROWS:]
    return "\n".join([_row_picture(row, field.width) for row in rows])


@functools.cache
def _row_picture(row: int, width: int) -> str:
    return "".join("#" if row >> WALL_BITS + x & 1 else "." for x in range(width))


@functools.cache
def cells_of(shape: int, x: int, y: int) -> frozenset[Point]:
    """The cells of a shape at this place in the field, counted from the top left of the visible well."""
    return frozenset((x + bit % 4, y + bit // 4 - HIDDEN_ROWS) for bit in range(16) if shape >> bit & 1)


def copy_of(game: Game) -> Game:
    """A copy that can be played on, and that tells nobody of what happens in it."""
    # `deepcopy` takes its second argument for copies that it has made already, so it goes no deeper there.
    unchanging = {id(part): part for part in (game.mode, game.rules.kicks)}
    return copy.deepcopy(game, unchanging | {id(game._listener): _ignore})


def _ignore(_event: int = 0) -> None:
    pass


def placements(game: Game, options: dict[str, Any], controls: tuple[str, ...]) -> list[Placement]:
    """`options` are those of the game's round, and `controls` names the buttons that the player has."""
    if not game.in_play:
        return []
    starts: list[tuple[_Route, Game]] = [((), game)]
    knows_other_piece = game.held != NO_PIECE or game.queue  # some rules keep the next piece secret
    if game.can_hold and knows_other_piece and "hold" in controls:
        after_hold = copy_of(game)
        after_hold.hold()
        starts += [(("hold",), after_hold)] if after_hold.in_play else []
    found = []
    for first, start in starts:
        reached = set()
        for steering, shape, x, y in _routes(start, controls):
            route, cells = first + steering, cells_of(shape, x, y)
            if cells in reached:
                continue
            if _ends_before_a_fall(start, route) or _cells_after(route, game, options) == cells:
                reached.add(cells)
                found.append(Placement((*route, "drop"), cells, *_outcome(start.field, shape, x, y)))
    return found


def _routes(game: Game, controls: tuple[str, ...]) -> Iterator[tuple[_Route, int, int, int]]:
    """Each route, with the shape, x and y of the piece once it has been dropped from there.

    Routes without `down` come first, and of those the shortest.
    """
    piece, trial = game.piece, Piece(game.field, game.rules.kicks)
    trial.kind = piece.kind
    seen = set()
    waiting: list[tuple[bool, int, _Route, _Pose]] = [(False, 0, (), (piece.x, piece.y, piece.turn))]
    while waiting:
        _, _, route, pose = heapq.heappop(waiting)
        if pose in seen:
            continue
        seen.add(pose)
        x, y, turn = pose
        shape = SHAPES[4 * piece.kind + turn]
        landing_y = piece.field.landing(shape, x, y)
        yield route, shape, x, landing_y
        for taps, after in _moves(trial, pose, landing_y):
            if taps[0] in controls and after not in seen:
                longer = route + taps
                heapq.heappush(waiting, ("down" in longer, len(longer), longer, after))


def _moves(trial: Piece, pose: _Pose, landing_y: int) -> Iterator[tuple[_Route, _Pose]]:
    """Each move that is possible from this pose, and the pose after it. A move down goes all the way."""
    x, y, turn = pose
    for button, step in (("left", -1), ("right", 1)):
        if trial.field.fits(SHAPES[4 * trial.kind + turn], x + step, y):
            yield (button,), (x + step, y, turn)
    for button, direction in (("rotate", 1), ("rotate_back", -1)):
        trial.x, trial.y, trial.turn = pose
        if trial.rotate(direction) != NO_TURN:
            yield (button,), (trial.x, trial.y, trial.turn)
    if landing_y > y:
        yield ("down",) * (landing_y - y), (x, landing_y, turn)


def _ends_before_a_fall(game: Game, route: _Route) -> bool:
    is_in_the_air = game.piece.y < game.landing_y and "down" not in route
    return is_in_the_air and len(route) * (PRESS_MS + RELEASE_MS) < game.due_ms()


def _cells_after(route: _Route, game: Game, options: dict[str, Any]) -> frozenset[Point] | None:
    """Tap the route on a copy of the game. Returns where the piece would land, or None if it has locked."""
    trial = copy_of(game)
    handling = Handling(trial, options, _ignore)
    for button in route:
        for held, left_ms in ((mask_of([button]), PRESS_MS), (0, RELEASE_MS)):
            handling.handle(held)
            while left_ms and trial.in_play:
                ms = min(left_ms, handling.due_ms())
                handling.advance(ms)
                left_ms -= ms
        if trial.pieces != game.pieces or not trial.in_play:
            return None
    return cells_of(trial.piece.shape, trial.piece.x, trial.landing_y)


def _outcome(field: Field, shape: int, x: int, y: int) -> tuple[int, str]:
    """How many lines a shape clears if it locks here, and the stack after that."""
    after = Field(field.width, field.height)
    after.rows[:] = field.rows
    lines = after.fix(shape, x, y, 0).bit_count()
    if lines:
        after.remove_full_rows()
    return lines, stack_picture(after)
