"""`picotris doctor`: report on a connected Pico."""

import argparse

from picotris_host.commands.options import Commands, add_port_option
from picotris_host.device.discovery import Drive, find_pico
from picotris_host.device.doctor import examine
from picotris_host.errors import UserError
from picotris_host.text import printable


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("doctor", help="report on a connected Pico, and change nothing on it")
    add_port_option(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    pico = find_pico(arguments.port)
    if isinstance(pico, Drive):
        raise UserError(
            f"the Pico at {pico} is in BOOTSEL, where its files cannot be read. "
            "Plug it in without holding the button; "
            "if the drive comes back, run `picotris flash` with your --board."
        )
    for heading, lines in examine(pico).items():
        for number, line in enumerate(lines):
            print(f"{'' if number else heading:12}{printable(line)}")
