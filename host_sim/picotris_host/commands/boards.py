"""`picotris boards`: list the shipped boards."""

import argparse

from picotris_host.board_file import DEFAULT_BOARD, shipped_boards
from picotris_host.commands.options import Commands


def add_to(commands: Commands) -> None:
    commands.add_parser("boards", help="list the shipped boards").set_defaults(run=_run)


def _run(_arguments: argparse.Namespace) -> None:
    boards = shipped_boards()
    width = max(map(len, boards)) + 2
    for name, path in boards.items():
        summary = path.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# ")
        print(f"{name:{width}}{summary}")
    print(f"\nThe default is {DEFAULT_BOARD}. For a board of your own, copy a file from")
    print(f"{boards[DEFAULT_BOARD].parent}, edit it, and give its path to --board.")
