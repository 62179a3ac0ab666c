"""The wiring of a board as a table."""

from picotris.board import Board
from picotris_host.diagram import wires
from picotris_host.diagram.header import HEADERS, RIGHT_GND, Header
from picotris_host.diagram.notes import notes

_WIRE_COLUMNS, _NAME_COLUMNS = 22, 10


def wiring_table(board: Board) -> str:
    header = HEADERS[board.mcu]
    rows = [_columns(header, "Wire", header.title, "Pin", "Other leg")]
    for name, pin in wires.panel_pins(board).items():
        wire = f"panel {name}"
        rows.append(_row(header, wire, pin) if pin else f"{wire:{_WIRE_COLUMNS}}none: to the supply's +5 V")
    if wires.supply_ma(board):
        rows.append(_row(header, "supply GND", RIGHT_GND))
    rows += [_row(header, f"stick {name}", pin) for name, pin in wires.stick_pins(board).items()]
    rows += [_row(header, f"button {part.name}", part.pin, part.return_pin) for part in wires.buttons(board)]
    if buzzer := wires.buzzer(board):
        rows.append(_row(header, buzzer.name, buzzer.pin, buzzer.return_pin))
    rows += [_row(header, f"link to other's {name}", pin) for name, pin in wires.link_pins(board).items()]
    return "\n".join([*rows, "", *notes(board)])


def _row(header: Header, wire: str, pin: int, return_pin: int | None = None) -> str:
    other_leg = ""
    if return_pin:
        other_leg = header.name(return_pin) + (f", pin {return_pin}" if header.physical else "")
    return _columns(header, wire, header.name(pin), str(pin), other_leg)


def _columns(header: Header, wire: str, name: str, pin: str, other_leg: str) -> str:
    number = f"{pin:>3}  " if header.physical else ""
    return f"{wire:{_WIRE_COLUMNS}}{name:{_NAME_COLUMNS}}{number}{other_leg}".rstrip()
