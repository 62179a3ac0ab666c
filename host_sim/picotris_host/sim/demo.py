"""The firmware's attract game: on the simulated panel, or without one and as fast as it goes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from picotris.board import Board
from picotris.bot.autoplay import Autoplay, attract_round
from picotris.edition import CURRENT
from picotris.engine.game import Game
from picotris_host.sim.power_up import PowerUp
from picotris_host.sim.simulator import Simulator


class Demo:
    """Runs until the first game has `lines` or tops out; with no `lines`, for ever."""

    def __init__(self, simulator: Simulator, lines: int | None) -> None:
        while simulator.game is None:  # the idle time on the welcome screen
            simulator.advance(simulator.due_ms)
        self.simulator = simulator
        self.game = simulator.game
        self._lines = lines

    @property
    def finished(self) -> bool:
        return self._lines is not None and _is_done(self.game, self._lines)

    def advance(self, ms: int) -> None:
        self.simulator.advance(ms)


@contextmanager
def shown_demo(board: Board, seed: int, lines: int | None) -> Iterator[Demo]:
    power_up = PowerUp(board, {"sleep_minutes": 0}, seed, held=(), wired_as=None, edition=CURRENT)
    with power_up.scratch_simulator() as simulator:
        yield Demo(simulator, lines)


def unseen_demo(board: Board, seed: int, lines: int, on_lines: Callable[[int], None]) -> Game:
    """The game that `shown_demo` shows. `on_lines` hears now and then how many are cleared."""
    round_ = attract_round(board.layout.well, seed)
    round_.listeners.append(lambda _event: on_lines(round_.game.lines))
    player = Autoplay(round_)
    round_.start()
    while not _is_done(round_.game, lines):
        player.advance(player.due_ms())
    return round_.game


def _is_done(game: Game, lines: int) -> bool:
    return game.over or game.lines >= lines
