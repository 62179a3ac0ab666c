"""`picotris play`: the simulator, in the terminal."""

import argparse
import shlex
from contextlib import ExitStack, suppress
from pathlib import Path

from picotris.engine.game import Game
from picotris.storage.crash_log import CRASH_FILE
from picotris.storage.saving import owns
from picotris_host.board.warnings import missing_buttons_warning
from picotris_host.board_file import DEFAULT_BOARD, load_board
from picotris_host.commands.game_options import add_colors_option, add_seed_option
from picotris_host.commands.options import Commands, add_board_option, refuse_overwriting
from picotris_host.common.errors import UserError
from picotris_host.recordings.recorder import Recorder
from picotris_host.sim.colors import Tinter
from picotris_host.sim.crashes import crashes_told
from picotris_host.sim.data_folder import data_folder, mishaps_told, warn_unless_writable
from picotris_host.sim.results import on_played_round, summary_of, watch_games
from picotris_host.sim.simulator import Simulator
from picotris_host.sim.wired_as import wired_as
from picotris_host.terminal.console import open_console, require_terminal
from picotris_host.terminal.keyboard import Keyboard
from picotris_host.terminal.show import show


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("play", help="play in the terminal")
    add_board_option(parser)
    add_seed_option(parser)
    add_colors_option(parser)
    parser.add_argument("--record", metavar="FILE", type=Path, help="write a recording for `picotris replay`")
    parser.add_argument(
        "--wired-as",
        metavar="W",
        help="pretend that the panel is wired otherwise: generic, generic,snake,270 or shuffled, for example",
    )
    parser.add_argument(
        "--setup", action="store_true", help="start in the panel set-up, as by holding rotate at power-up"
    )
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    board = load_board(arguments.board)
    wiring = None if arguments.wired_as is None else wired_as(arguments.wired_as, board)
    if arguments.record:
        refuse_overwriting(arguments.record, "--record", Path(arguments.board), "board file")
    require_terminal("run it in one, without a pipe or a redirection")
    folder = data_folder(wiring)
    held = ("rotate",) if arguments.setup else ()
    with mishaps_told(folder):
        panel = wiring.panel if wiring else None
        simulator = Simulator(board, folder, arguments.seed, panel, held, recovers=True, edition="latest")
        simulator.count_all_buttons_as_there()
        with crashes_told(simulator, f"see {folder / CRASH_FILE}"):
            _play(simulator, folder, arguments)


def _play(simulator: Simulator, folder: Path, arguments: argparse.Namespace) -> None:
    record = arguments.record
    games = watch_games(simulator)
    recorder = None
    with ExitStack() as closing:
        closing.callback(_sum_up, games, simulator, arguments)  # after a signal too
        console = closing.enter_context(open_console())
        if record:  # only now, so that a failed start leaves an older file alone
            recorder = Recorder(record, simulator.board, arguments.seed)
            on_played_round(simulator, recorder.follow)
            closing.callback(recorder.close)
        closing.callback(simulator.runtime.stop)
        simulator.set_buttons(0)  # what --setup held at power-up
        title = "PICOTRIS, recording" if record else "PICOTRIS"
        show(console, Keyboard(simulator), Tinter(simulator, arguments.colors), title)
    warn_unless_writable(folder)
    if recorder and recorder.problem:
        raise UserError(f"the recording stopped early: {recorder.problem}. {record} plays up to there.")


def _sum_up(games: list[Game], simulator: Simulator, arguments: argparse.Namespace) -> None:
    lines = [summary_of(game) for game in games]
    if games and _is_kept(games[-1], simulator):
        command = ["picotris", "play"]
        command += ["--board", arguments.board] if arguments.board != DEFAULT_BOARD else []
        command += ["--wired-as", arguments.wired_as] if arguments.wired_as else []
        lines += ["The game is kept. To go on, press the up arrow twice in:", f"  {shlex.join(command)}"]
    if warning := missing_buttons_warning(simulator.board):  # the terminal has every key, and would hide this
        lines.append(warning)
    with suppress(OSError):  # the window may be gone
        for line in lines:
            print(line, flush=True)


def _is_kept(game: Game, simulator: Simulator) -> bool:
    """Whether the next power-up will find this very game, and not merely another of its mode."""
    games = simulator.app.context.storage.games
    with suppress(OSError):
        return any(
            held.game is game and held not in games.unsaved and owns(games, held) for held in games.held
        )
    return False
