"""`picotris flash`: put the game on a connected Pico and start it."""

import argparse

from picotris_host.board_file import load_board
from picotris_host.commands.options import Commands, add_board_option, add_micropython_option, add_port_option
from picotris_host.common.errors import UserError
from picotris_host.device.bootsel import flash_drive
from picotris_host.device.discovery import BOOTSEL_CURE, Drive, find_pico
from picotris_host.device.flash import flash_port
from picotris_host.sim.additions import check_additions


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("flash", help="put the game on a connected Pico and start it")
    add_board_option(parser, default=None)
    add_port_option(parser)
    add_micropython_option(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    board = None if arguments.board is None else load_board(arguments.board)
    check_additions()
    pico = find_pico(arguments.port)
    if isinstance(pico, Drive):
        flash_drive(pico, board, arguments.micropython, print)
    elif arguments.micropython:
        raise UserError(f"--micropython is only for a Pico in BOOTSEL; leave it out, or {BOOTSEL_CURE}")
    else:
        flash_port(pico, board, print)
    print("Done. The Pico restarts; at the welcome screen, press rotate twice to play.")
