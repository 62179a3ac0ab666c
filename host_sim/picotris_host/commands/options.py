"""What the commands share."""

import argparse
from typing import TypeAlias

from picotris_host.board_file import DEFAULT_BOARD

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_board_option(parser: argparse.ArgumentParser, default: str | None = DEFAULT_BOARD) -> None:
    """Add `--board`, whose value is for `load_board`. With no default, the Pico keeps its own."""
    fallback = default or f"the one on the Pico, or else {DEFAULT_BOARD}"
    parser.add_argument(
        "--board",
        metavar="B",
        default=default,
        help=f"a name from `picotris boards`, or the path of a board file (default: {fallback})",
    )
