"""The options that `play`, `demo` and `replay` share."""

import argparse
import random
from pathlib import Path

from picotris.engine.dice import SEED_LIMIT


def add_seed_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        metavar="N",
        type=_seed,
        default=random.randrange(SEED_LIMIT),
        help="any whole number; the same one deals the same pieces (default: a random one)",
    )


def add_colors_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--colors", action="store_true", help="give each piece its own colour")


def add_bot_option(parser: argparse.ArgumentParser, purpose: str) -> None:
    what = "A bot is a Python file with choose(state), and runs on this computer like any program of yours."
    parser.add_argument("--bot", metavar="FILE", type=Path, help=f"{purpose}. {what}")


def _seed(text: str) -> int:
    try:
        return int(text) % SEED_LIMIT
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is no whole number; give one such as 7") from None
