"""What to connect where, for a board. A pin here is a place on its header, not a GPIO."""

from dataclasses import dataclass

from picotris.board import Board
from picotris.config import OWN_DISPLAYS
from picotris_host.diagram.header import FIVE_VOLTS, HEADERS, LEFT_GND, PINS_A_SIDE, RIGHT_GND, THREE_VOLTS

USB_MA = 500


@dataclass(frozen=True)
class Part:
    """A button or the buzzer, between two pins."""

    name: str
    pin: int
    return_pin: int


def has_own_display(board: Board) -> bool:
    """Whether the user has added a display for this board. Only its two signal pins are known here."""
    return not board.has_color and (board.sck, board.mosi) in OWN_DISPLAYS


def supply_ma(board: Board) -> int | None:
    """The rating of the panel's separate supply, or None where USB gives enough."""
    rating: int = board.values["SUPPLY_MA"]
    return rating if rating > USB_MA and not has_own_display(board) else None


def panel_pins(board: Board) -> dict[str, int | None]:
    """The pin for each of the panel's inputs, in the order of its connector. None is the separate supply."""
    header = HEADERS[board.mcu]
    if has_own_display(board):
        return {"data": header.pin(board.mosi), "clock": header.pin(board.sck), "GND": RIGHT_GND}
    power = None if supply_ma(board) else FIVE_VOLTS
    if board.has_color:
        return {"5V": power, "GND": RIGHT_GND, "DIN": header.pin(board.mosi)}
    return {
        "VCC": power,
        "GND": RIGHT_GND,
        "DIN": header.pin(board.mosi),
        "CS": header.pin(board.cs),
        "CLK": header.pin(board.sck),
    }


def stick_pins(board: Board) -> dict[str, int]:
    """By the labels of the common module, whose +5V must get 3.3 V. Empty if there is no stick."""
    if not board.joystick:
        return {}
    header = HEADERS[board.mcu]
    (x, _), (y, _) = board.joystick
    return {"GND": header.analog_ground, "+5V": THREE_VOLTS, "VRx": header.pin(x), "VRy": header.pin(y)}


def link_pins(board: Board) -> dict[str, int]:
    """By the pin of the other Picotris that each wire leads to. Empty if there is no link."""
    if not board.link:
        return {}
    header = HEADERS[board.mcu]
    _, tx, rx = board.link
    return {"RX": header.pin(tx), "TX": header.pin(rx), "GND": _ground_beside(header.pin(tx))}


def buttons(board: Board) -> list[Part]:
    return [_part(board, name, gpio, board.buttons_to) for name, gpio in board.buttons.items()]


def buzzer(board: Board) -> Part | None:
    name = "active buzzer +" if board.buzzer_kind == "active" else "piezo"
    return None if board.buzzer is None else _part(board, name, board.buzzer, "gnd")


def modules_in_a_row(board: Board) -> int:
    return (board.height if board.turn % 180 else board.width) // 8


def _part(board: Board, name: str, gpio: int, rail: str) -> Part:
    pin = HEADERS[board.mcu].pin(gpio)
    return Part(name, pin, THREE_VOLTS if rail == "3v3" else _ground_beside(pin))


def _ground_beside(pin: int) -> int:
    return LEFT_GND if pin <= PINS_A_SIDE else RIGHT_GND
