"""What a builder must know beside the wires. The table and the picture both end with it."""

from collections.abc import Iterator

from picotris.board import Board
from picotris_host.board.warnings import board_warnings
from picotris_host.diagram import wires
from picotris_host.diagram.header import HEADERS

_ASKED_MA = 250  # USBD_MAX_POWER_MA in MicroPython's source
_INPUT_SIDES = {0: "on the right", 90: "at the bottom", 180: "on the left", 270: "at the top"}


def notes(board: Board) -> list[str]:
    panel = (
        [_own_display] if wires.has_own_display(board) else [_leds if board.has_color else _panel, _supply]
    )
    parts = *panel, board_warnings, _stick, _buzzer, _link, _mcu
    return [note for part in parts for note in part(board)]


def _own_display(_board: Board) -> Iterator[str]:
    yield "The panel is a display of your own. Power it as its maker says; a Pico's pins take 3.3 V at most."


def _leds(board: Board) -> Iterator[str]:
    corner = board.led_order.split()[0].replace("-", " ")
    first = "each tile's first LED is at its" if board.tile_order else "the first LED is at the"
    yield f"Seen from the LED side, {first} {corner}. The set-up finds any other."
    if board.tile_order:
        order = f"{board.values['LED_TILE']} tiles in the order {board.tile_order}"
        yield f"Chain the {order}, from each DOUT to the next DIN. Give each tile 5V and GND."
    if "w" in board.color_order:
        yield "The LEDs are RGBW, such as the SK6812. The game leaves their white dark."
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
    capacitor = "470 uF, rated 10 V or more"
    yield f"Optional: {capacitor}, steadies the panel's supply. Its striped leg (-) goes to GND."
    if rating := wires.supply_ma(board):
        too_much = f"SUPPLY_MA = {rating} is more than USB's {wires.USB_MA} mA"
        yield f"{too_much}, so the panel needs a separate 5 V supply."
        yield "Join that supply's GND to the panel's and the Pico's, but keep its +5 V off the Pico and VBUS."
    elif (most_ma := board.values["SUPPLY_MA"]) > _ASKED_MA:
        asked = f"MicroPython asks USB for only {_ASKED_MA} mA"
        yield f"{asked}, so a hub without its own supply may not give this build's {most_ma}."


def _stick(board: Board) -> Iterator[str]:
    if not board.joystick:
        return
    if board.buttons_to == "gnd":
        yield "The stick's switch can stand in for any button: wire SW to that button's pin."
    else:
        yield 'SW, the switch of the stick, closes to GND: as a button it needs BUTTONS_TO = "gnd".'


def _buzzer(board: Board) -> Iterator[str]:
    if board.buzzer is not None and board.buzzer_kind == "active":
        yield "The active buzzer must sound on 3.3 V. One that draws more than 4 mA needs a transistor."


def _link(board: Board) -> Iterator[str]:
    if board.link:
        _, tx, rx = board.link
        yield f"The link's wires cross: TX (GP{tx}) goes to the other's RX, and RX (GP{rx}) to its TX."


def _mcu(board: Board) -> Iterator[str]:
    if not HEADERS[board.mcu].physical:
        yield "Find each pin by its name in your board's pinout. The 5V pin may be marked VBUS."
