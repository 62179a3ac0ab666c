"""What to connect where, for a board."""

from dataclasses import dataclass

from picotris.config import Board

# The Pico's header from pin 1: down the left side with the USB socket at the top, then up the right.
HEADER_PINS = (
    "GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7",
    "GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15",
    "GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN",
    "GP26", "GP27", "GND", "GP28", "VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS",
)  # fmt: skip
PINS_A_SIDE = 20
USB_MA = 500
_LEFT_GND, RIGHT_GND = 3, 38
_INPUT_SIDES = {0: "on the right", 90: "at the bottom", 180: "on the left", 270: "at the top"}


@dataclass(frozen=True)
class Part:
    """A button or the piezo, between two physical pins."""

    name: str
    pin: int
    return_pin: int


def pin_name(pin: int) -> str:
    return HEADER_PINS[pin - 1]


def supply_ma(board: Board) -> int | None:
    """The rating of the panel's separate supply, or None where USB gives enough."""
    rating: int = board.values["SUPPLY_MA"]
    return rating if rating > USB_MA else None


def panel_pins(board: Board) -> dict[str, int | None]:
    """The physical pin for each of the panel's inputs, in the order of its connector."""
    return {
        "VCC": None if supply_ma(board) else _pin_of("VBUS"),
        "GND": RIGHT_GND,
        "DIN": _pin_of(f"GP{board.mosi}"),
        "CS": _pin_of(f"GP{board.cs}"),
        "CLK": _pin_of(f"GP{board.sck}"),
    }


def buttons(board: Board) -> list[Part]:
    return [_part(name, gpio, board.buttons_to) for name, gpio in board.buttons.items()]


def piezo(board: Board) -> Part | None:
    return None if board.buzzer is None else _part("piezo", board.buzzer, "gnd")


def panel_notes(board: Board) -> list[str]:
    """How the panel stands, the wires between its rows of modules, and what powers it."""
    notes = [f"Seen from the LED side, the panel's input is {_INPUT_SIDES[board.turn]}."]
    row = modules_in_a_row(board)
    for last in range(row, board.modules, row):
        notes.append(f"Join the output of module {last} to the input of module {last + 1}, all five pins.")
    if rating := supply_ma(board):
        notes.append(
            f"SUPPLY_MA = {rating} is more than USB's {USB_MA} mA, so the panel needs a separate 5 V supply."
        )
        notes.append(
            "Join that supply's GND to the panel's and the Pico's, but keep its +5 V off the Pico and VBUS."
        )
    return notes


def modules_in_a_row(board: Board) -> int:
    return (board.height if board.turn % 180 else board.width) // 8


def _part(name: str, gpio: int, rail: str) -> Part:
    pin = _pin_of(f"GP{gpio}")
    ground = _LEFT_GND if pin <= PINS_A_SIDE else RIGHT_GND
    return Part(name, pin, _pin_of("3V3") if rail == "3v3" else ground)


def _pin_of(name: str) -> int:
    return HEADER_PINS.index(name) + 1
