"""What a builder must know beside the wires. The table and the picture both end with it."""

from collections.abc import Iterator

from picotris.board import Board
from picotris_host.board.pico_models import chip_of
from picotris_host.diagram import wires
from picotris_host.diagram.header import HEADERS

_INPUT_SIDES = {0: "on the right", 90: "at the bottom", 180: "on the left", 270: "at the top"}


def notes(board: Board) -> list[str]:
    parts = _leds if board.has_color else _panel, _supply, _stick, _buttons, _buzzer, _link, _mcu
    return [note for part in parts for note in part(board)]


def _leds(board: Board) -> Iterator[str]:
    corner = board.led_order.split()[0].replace("-", " ")
    yield f"Seen from the LED side, the first LED is at the {corner}. The set-up finds any other."
    yield "Put a 330 ohm resistor in the DIN wire, close to the panel."
    steps = board.max_intensity + 1
    yield f"SUPPLY_MA = {board.values['SUPPLY_MA']} allows {steps} of the 16 steps of brightness."


def _panel(board: Board) -> Iterator[str]:
    yield f"Seen from the LED side, the panel's input is {_INPUT_SIDES[board.turn]}."
    row = wires.modules_in_a_row(board)
    for last in range(row, board.modules, row):
        yield f"Join the output of module {last} to the input of module {last + 1}, all five pins."
    if board.spi_bus is None:
        yield "SoftSPI drives the panel, as DIN and CLK are not on one SPI bus. Hardware SPI is faster."
    else:
        yield f"Hardware SPI (SPI{board.spi_bus}) drives the panel."


def _supply(board: Board) -> Iterator[str]:
    if rating := wires.supply_ma(board):
        too_much = f"SUPPLY_MA = {rating} is more than USB's {wires.USB_MA} mA"
        yield f"{too_much}, so the panel needs a separate 5 V supply."
        yield "Join that supply's GND to the panel's and the Pico's, but keep its +5 V off the Pico and VBUS."


def _stick(board: Board) -> Iterator[str]:
    if board.joystick:
        yield "Warning: the stick's pin marked +5V goes to 3V3, because 5 V would damage the analog inputs."
        if board.buttons_to == "gnd":
            yield "The stick's switch can stand in for any button: wire SW to that button's pin."
        else:
            yield 'SW, the switch of the stick, closes to GND: as a button it needs BUTTONS_TO = "gnd".'


def _buttons(board: Board) -> Iterator[str]:
    lacking = [name for name in ("left", "right", "rotate") if name not in board.buttons]
    if lacking and not board.joystick:
        wired = f"No button is wired for {' or '.join(lacking)}" if board.buttons else "No button is wired"
        yield f"{wired}: play by typing at the USB serial port, in mpremote or Thonny."
    if board.buttons and board.buttons_to == "3v3" and chip_of(board.mcu) == "RP2350":
        yield 'Warning: a Pico 2\'s pull-downs stick. Wire the buttons to GND, and set BUTTONS_TO = "gnd".'


def _buzzer(board: Board) -> Iterator[str]:
    if board.buzzer is not None and board.buzzer_kind == "active":
        yield "The active buzzer must sound on 3.3 V. One that draws more than 4 mA needs a transistor."


def _link(board: Board) -> Iterator[str]:
    if board.link:
        _, tx, rx = board.link
        yield f"The link's wires cross: TX (GP{tx}) goes to the other's RX, and RX (GP{rx}) to its TX."
        yield "Warning: join the two builds' GND, but never their 3V3, VSYS or VBUS."


def _mcu(board: Board) -> Iterator[str]:
    if not HEADERS[board.mcu].physical:
        yield "Find each pin by its name in your board's pinout. The 5V pin may be marked VBUS."
