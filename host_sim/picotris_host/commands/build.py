"""`picotris build`: the game as a folder of files, or as one UF2."""

import argparse
import sys
from pathlib import Path

from picotris_host.board_file import load_board
from picotris_host.bundle.build import device_files
from picotris_host.bundle.download import official_micropython
from picotris_host.bundle.folder import write_folder
from picotris_host.bundle.image import REPLACES_FILES, joined_uf2
from picotris_host.commands.options import Commands, add_board_option, add_micropython_option
from picotris_host.errors import UserError
from picotris_host.output import write_whole


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("build", help="write the files for a Pico, or one UF2 to drag onto it")
    add_board_option(parser)
    result = parser.add_mutually_exclusive_group(required=True)
    result.add_argument("--out", metavar="DIR", type=Path, help="write the files that go on the Pico here")
    result.add_argument("--uf2", metavar="FILE", type=Path, help="write MicroPython and the game as one file")
    add_micropython_option(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    if arguments.micropython and not arguments.uf2:
        raise UserError("--micropython is only for --uf2; leave it out, or use --uf2 FILE")
    board = load_board(arguments.board)
    files = device_files(board)
    print(f"Built the game for the {board.size} panel.")
    if arguments.uf2:
        _write_uf2(arguments.uf2, arguments.micropython or official_micropython(), files)
    else:
        write_folder(arguments.out, files)
        print(f"Wrote {len(files)} files to {arguments.out}. Copy them to the root of the Pico.")


def _write_uf2(path: Path, micropython: Path, files: dict[str, bytes]) -> None:
    image = joined_uf2(micropython, files)
    if path.exists() and path.samefile(micropython):
        raise UserError(f"{path} is the MicroPython image itself; give --uf2 another name")
    write_whole(path, image)
    print(f"Wrote {path}. Hold BOOTSEL while you plug the Pico in, and drag the file onto the drive RPI-RP2.")
    print(f"Warning: it {REPLACES_FILES}. `picotris flash` updates a Pico and keeps them.", file=sys.stderr)
