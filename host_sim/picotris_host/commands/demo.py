"""`picotris demo`: the autoplayer."""

import argparse
import json

from picotris_host.board_file import load_board
from picotris_host.commands.game_options import add_colors_option, add_seed_option
from picotris_host.commands.options import Commands, add_board_option
from picotris_host.common.progress import progress
from picotris_host.sim.colors import Tinter
from picotris_host.sim.demo import shown_demo, unseen_demo
from picotris_host.sim.results import result_of, summary_of
from picotris_host.terminal.console import open_console, require_terminal
from picotris_host.terminal.show import show

_JSON_LINES = 1000


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("demo", help="watch it play itself")
    add_board_option(parser)
    add_seed_option(parser)
    add_colors_option(parser)
    parser.add_argument(
        "--lines",
        metavar="N",
        type=_count,
        help=f"stop once this many are cleared (default: never, or {_JSON_LINES} with --json)",
    )
    parser.add_argument("--json", action="store_true", help="play unseen at full speed, and print the result")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    board = load_board(arguments.board)
    if arguments.json:
        lines = arguments.lines or _JSON_LINES
        with progress("Playing", lines) as report:
            game = unseen_demo(board, arguments.seed, lines, report)
        print(json.dumps({"size": board.size, "seed": arguments.seed} | result_of(game)))
        return
    require_terminal("add --json to play without one")
    with shown_demo(board, arguments.seed, arguments.lines) as demo, open_console() as console:
        show(console, demo, Tinter(demo.simulator, arguments.colors), f"PICOTRIS, demo {arguments.seed}")
    print(summary_of(demo.game))


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is no count; give one from 1 to 999999999")
    return int(text)
