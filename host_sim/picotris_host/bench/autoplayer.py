"""How well the autoplayer plays, and a check of its features against the published BCTS result."""

from collections.abc import Iterator
from statistics import mean, stdev

from picotris.board import Board
from picotris.bot.judge import Judge
from picotris.engine.dice import Dice
from picotris.engine.field import HIDDEN_ROWS, Field
from picotris.engine.shapes import SHAPES, top_row
from picotris_host.bots.demo import unseen_demo

_SEEDS = range(10)
_LINES = 10_000
_BCTS_GAMES = 200


def survival(board: Board) -> Iterator[str]:
    """The attract mode's own game: by buttons, with gravity."""
    survivors = lines = tetrises = 0
    for seed in _SEEDS:
        game = unseen_demo(board, seed, _LINES)
        survivors += not game.over
        lines += game.lines
        tetrises += game.tetrises
    yield f"seeds of {len(_SEEDS)} that reach {_LINES} lines: {survivors}"
    yield f"share of lines cleared four at a time: {4 * tetrises / lines:.1%}"


def plain_bcts() -> Iterator[str]:
    games = [_plain_game(seed) for seed in range(_BCTS_GAMES)]
    error = stdev(games) / len(games) ** 0.5
    yield f"lines a game: {mean(games):.0f} +- {error:.0f} (standard error of {len(games)} games)"


def _plain_game(seed: int) -> int:
    """Uniform pieces and straight drops on 10x10, with no preview, until a piece has no place within it."""
    field, dice = Field(10, 10), Dice(seed)
    judge = Judge(field)
    lines = 0
    while True:
        judge.survey(0)
        kind = dice.below(7)
        drops = [
            (shape, x, y)
            for shape in _distinct_turns(kind)
            for x in range(-2, field.width)
            if field.fits(shape, x, 0) and (y := field.landing(shape, x, 0)) + top_row(shape) >= HIDDEN_ROWS
        ]
        if not drops:
            return lines
        lines += field.fix(*max(drops, key=lambda drop: judge.rate(*drop)), kind).bit_count()
        field.remove_full_rows()


def _distinct_turns(kind: int) -> list[int]:
    return list({shape // (shape & -shape): shape for shape in SHAPES[4 * kind : 4 * kind + 4]}.values())
