"""Versus' strengths against each other."""

from collections.abc import Iterator

from picotris.board import Board
from picotris.engine.game import LOCKED
from picotris.versus import VERSUS
from picotris.versus.game import VersusGame
from picotris.versus.rival import STRENGTHS, Rival, RivalGame

_SEEDS = range(20)


class _Side:
    def __init__(self, well: tuple[int, int], seed: int, strength: int) -> None:
        self.game = RivalGame(VERSUS, well, seed, 1, self._on_event)
        self.other = self
        self.due_at_ms = 0
        self._rival = Rival(self.game, strength, seed)

    def take_turn(self) -> None:
        self.due_at_ms += self._rival.advance(self.due_at_ms - self.game.time_ms)

    def _on_event(self, event: int) -> None:
        if event == LOCKED and self.game.attack:
            self.other.game.receive(self.game.attack)


def match(well: tuple[int, int], seed: int, strength: int, other: int) -> tuple[VersusGame, VersusGame]:
    """Both games, once one of them is over."""
    first, second = _Side(well, seed, strength), _Side(well, seed, other)
    first.other, second.other = second, first
    while not (first.game.over or second.game.over):
        (first if first.due_at_ms <= second.due_at_ms else second).take_turn()
    return first.game, second.game


def ladder(board: Board) -> Iterator[str]:
    for strength in STRENGTHS[2:]:
        matches = [match(board.layout.well, seed, strength, strength - 2) for seed in _SEEDS]
        stronger, weaker = zip(*matches, strict=True)
        wins = sum(game.over for game in weaker)
        yield (
            f"strength {strength} beats {strength - 2} in {wins} of {len(_SEEDS)},"
            f" at {_pace(stronger):.2f} pieces a second against {_pace(weaker):.2f}"
        )


def _pace(games: tuple[VersusGame, ...]) -> float:
    return 1000 * sum(game.pieces for game in games) / sum(game.time_ms for game in games)
