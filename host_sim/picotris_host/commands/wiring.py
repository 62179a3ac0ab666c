"""`picotris wiring`: what to connect where."""

import argparse
from pathlib import Path

from picotris.config import Board
from picotris_host.board_file import load_board
from picotris_host.commands.options import Commands, add_board_option, refuse_overwriting
from picotris_host.diagram import wires
from picotris_host.diagram.wiring_picture import wiring_svg
from picotris_host.errors import UserError
from picotris_host.output import write_whole


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("wiring", help="show what to connect where")
    add_board_option(parser)
    parser.add_argument("--svg", metavar="FILE", type=Path, help="also draw it, as an SVG picture")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    board = load_board(arguments.board)
    if arguments.svg:
        refuse_overwriting(arguments.svg, "--svg", Path(arguments.board), "board file")
        if arguments.svg.suffix.lower() in (".png", ".jpg", ".jpeg", ".gif", ".pdf"):
            raise UserError(f"the picture is an SVG; call it {arguments.svg.with_suffix('.svg')}")
        write_whole(arguments.svg, wiring_svg(board, Path(arguments.board).name))
        print(f"Wrote {arguments.svg}, which a web browser can show.\n")
    print(f"{'Wire':22}{'Pico':6}{'Pin':5}Other leg")
    print(*_rows(board), "", *wires.panel_notes(board), sep="\n")


def _rows(board: Board) -> list[str]:
    rows = []
    for name, pin in wires.panel_pins(board).items():
        rows.append(_row(f"panel {name}", pin) if pin else f"{'panel ' + name:22}none: to the supply's +5 V")
    if wires.supply_ma(board):
        rows.append(_row("supply GND", wires.RIGHT_GND))
    rows += [_row(f"button {part.name}", part.pin, part.return_pin) for part in wires.buttons(board)]
    if piezo := wires.piezo(board):
        rows.append(_row(piezo.name, piezo.pin, piezo.return_pin))
    return rows


def _row(wire: str, pin: int, return_pin: int | None = None) -> str:
    other_leg = f"  {wires.pin_name(return_pin)}, pin {return_pin}" if return_pin else ""
    return f"{wire:22}{wires.pin_name(pin):6}{pin:3}{other_leg}"
