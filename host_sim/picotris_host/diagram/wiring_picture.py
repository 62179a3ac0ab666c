"""The wiring of a board as a picture to build from."""

import itertools
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from picotris.board import Board
from picotris_host.diagram import wires
from picotris_host.diagram.header import HEADERS, PINS_A_SIDE, RIGHT_GND, THREE_VOLTS, Header
from picotris_host.diagram.led_picture import draw_leds
from picotris_host.diagram.notes import notes
from picotris_host.diagram.panel_picture import draw_panel
from picotris_host.diagram.svg import BLUE, GREY, INK, PAPER, RED, Drawing, Point

_WIDTH = 1480
_PITCH = 28
_TOP_PIN_Y = 110
_PICO_X = 380  # of its middle
_PIN_REACH = 80  # this and the next two are distances from the Pico's middle
_PART_REACH = 215
_FIRST_LANE = 260
_LANE_GAP = 14
_LANES_WIDTH = 126  # from the first lane to the connectors
_UNDERPASS_Y = _TOP_PIN_Y + PINS_A_SIDE * _PITCH + 10
_CONNECTOR_X = 850
_SUPPLY_ROW, _PANEL_ROW, _STICK_ROW = 1, 7, 15  # of the Pico's pins, below which each connector begins
_LINK_ROW = 24  # below the wires that pass under the Pico
_PANEL_CENTRE = (1285, 370)
_NOTES_Y = _UNDERPASS_Y + 80
_LINK_ROOM = 170

_GREEN, _GOLD, _PINK, _BEIGE = "#1b6b3a", "#e8c15a", "#d6479b", "#d9b382"
_WIRE_COLOURS = {
    "VCC": RED, "5V": RED, "+5 V": RED, "GND": INK, "DIN": "#e07b00", "CS": "#8e44ad", "CLK": "#0097a7",
    "+5V": _PINK, "VRx": "#4c9a2a", "VRy": "#8d5524", "RX": "#b8860b", "TX": "#5c6bc0",
}  # fmt: skip
_MODULE_LEGEND = (
    "The arrows run from each module's input to its output; single modules are joined along them.",
    "Follow the labels on your modules: their order varies. Never wire DOUT back to the Pico.",
)
_LED_LEGEND = ("The line runs from the first LED to the last. Never wire DOUT back to the Pico.",)
_WIRE_LEGEND = "Wires are joined only where there is a dot. Any GND pin will do."


@dataclass(frozen=True)
class _Connector:
    """`pins` has the Pico's pin for each label, or None for the separate supply's 5 V."""

    caption: tuple[str, str]
    colour: str
    top_row: int
    pins: Mapping[str, int | None]


def wiring_svg(board: Board, title: str) -> bytes:
    lines = [*notes(board), *(_LED_LEGEND if board.has_color else _MODULE_LEGEND), _WIRE_LEGEND]
    notes_y = _NOTES_Y + (_LINK_ROOM if board.link else 0)
    drawing = Drawing(_WIDTH, notes_y + 22 * len(lines))
    drawing.text((24, 30), f"Picotris wiring: {title}", "start", size=20)
    connectors = _connectors(board)
    _draw_nets(drawing, board, connectors)
    for button in wires.buttons(board):
        _draw_button(drawing, button)
    if buzzer := wires.buzzer(board):
        _draw_buzzer(drawing, buzzer)
    _draw_pico(drawing, HEADERS[board.mcu])
    for connector in connectors:
        _draw_connector(drawing, connector)
    _draw_capacitor(drawing)
    if board.has_color:
        _draw_resistor(drawing, _PANEL_ROW + list(wires.panel_pins(board)).index("DIN"))
    if board.joystick:
        _draw_stick(drawing)
    (draw_leds if board.has_color else draw_panel)(drawing, board, _PANEL_CENTRE)
    for row, line in enumerate(lines):
        drawing.text((24, notes_y + 22 * row), line, "start", RED if line.startswith("Warning") else INK, 14)
    return drawing.to_bytes()


def _connectors(board: Board) -> list[_Connector]:
    connectors = [_Connector(("Panel input", "(IN)"), BLUE, _PANEL_ROW, wires.panel_pins(board))]
    if rating := wires.supply_ma(board):
        caption = "Separate supply", f"5 V, {rating} mA"
        connectors.append(_Connector(caption, GREY, _SUPPLY_ROW, {"+5 V": None, "GND": RIGHT_GND}))
    if pins := wires.stick_pins(board):
        connectors.append(_Connector(("Stick", "on 3.3 V"), INK, _STICK_ROW, pins))
    if pins := wires.link_pins(board):
        connectors.append(_Connector(("Other Picotris", "its LINK pins"), _GREEN, _LINK_ROW, pins))
    return connectors


def _beside(pin: int, reach: int) -> Point:
    """The point level with a pin, on that pin's side of the Pico."""
    if pin <= PINS_A_SIDE:
        return _PICO_X - reach, _TOP_PIN_Y + (pin - 1) * _PITCH
    return _PICO_X + reach, _TOP_PIN_Y + (2 * PINS_A_SIDE - pin) * _PITCH


def _connector_pin(row: int) -> Point:
    # Halfway between two rows of the Pico's pins, so that no wires run along each other.
    return _CONNECTOR_X, _TOP_PIN_Y + row * _PITCH + _PITCH // 2


def _draw_nets(drawing: Drawing, board: Board, connectors: list[_Connector]) -> None:
    """Each net has a vertical lane on each side that it reaches, and passes under the Pico between them."""
    ends: dict[int | None, list[Point]] = defaultdict(list)
    colours = {}
    for connector in connectors:
        for row, (name, pin) in enumerate(connector.pins.items(), start=connector.top_row):
            ends[pin].append(_connector_pin(row))
            colours[pin] = _WIRE_COLOURS[name]
    for part in filter(None, [*wires.buttons(board), wires.buzzer(board)]):
        ends[part.return_pin].append(_beside(part.pin, _PART_REACH + 14))
        colours[part.return_pin] = _PINK if part.return_pin == THREE_VOLTS else INK

    gap = min(_LANE_GAP, _LANES_WIDTH // (len(ends) - 1))
    lanes = {side: itertools.count(_PICO_X + side * _FIRST_LANE, side * gap) for side in (-1, 1)}
    underpasses = itertools.count(_UNDERPASS_Y, _LANE_GAP)
    for pin in sorted(ends, key=lambda pin: pin or 0):
        points = [_beside(pin, _PIN_REACH), *ends[pin]] if pin else ends[pin]
        sides = {side: [(x, y) for x, y in points if (x - _PICO_X) * side > 0] for side in lanes}
        if all(sides.values()):
            underpass = _PICO_X, next(underpasses)
            sides = {side: [*stubs, underpass] for side, stubs in sides.items()}
        for side, stubs in sides.items():
            if stubs:
                _draw_lane(drawing, next(lanes[side]), stubs, colours[pin])


def _draw_lane(drawing: Drawing, lane_x: int, stubs: list[Point], colour: str) -> None:
    first, *between, last = sorted(stubs, key=lambda point: point[1])
    drawing.line([first, (lane_x, first[1]), (lane_x, last[1]), last], colour)
    for x, y in between:
        drawing.line([(x, y), (lane_x, y)], colour)
        drawing.disc((lane_x, y), 5, colour)


def _draw_lead(drawing: Drawing, part: wires.Part) -> Point:
    """Draws the wire to a part and its name, and returns where the part goes."""
    x, y = _beside(part.pin, _PART_REACH)
    drawing.line([_beside(part.pin, _PIN_REACH), _beside(part.pin, _PART_REACH - 14)], BLUE)
    drawing.text((_beside(part.pin, 145)[0], y - 10), part.name)
    return x, y


def _draw_button(drawing: Drawing, button: wires.Part) -> None:
    x, y = _draw_lead(drawing, button)
    drawing.box((x - 14, y - 11), 28, 22, GREY)
    drawing.disc((x, y), 7, INK)


def _draw_buzzer(drawing: Drawing, buzzer: wires.Part) -> None:
    centre = _draw_lead(drawing, buzzer)
    drawing.disc(centre, 14, INK)
    drawing.disc(centre, 3, PAPER)


def _draw_pico(drawing: Drawing, header: Header) -> None:
    half_width = _PIN_REACH + 12
    drawing.box((_PICO_X - half_width, _TOP_PIN_Y - 24), 2 * half_width, PINS_A_SIDE * _PITCH + 20, _GREEN)
    drawing.box((_PICO_X - 26, _TOP_PIN_Y - 44), 52, 32, GREY)
    drawing.text((_PICO_X, _TOP_PIN_Y - 28), "USB", colour=PAPER)
    caption = f"{header.title}, chip side up" if header.physical else "Your board, with its pins in any order"
    drawing.text((_PICO_X + 36, _TOP_PIN_Y - 38), caption, "start")
    for pin, name in enumerate(header.names, start=1):
        if not name:
            continue
        drawing.disc(_beside(pin, _PIN_REACH), 10, _GOLD)
        if header.physical:
            drawing.text(_beside(pin, _PIN_REACH), str(pin), size=11)
        anchor = "start" if pin <= PINS_A_SIDE else "end"
        drawing.text(_beside(pin, _PIN_REACH - 15), name, anchor, PAPER, size=12)


def _draw_connector(drawing: Drawing, connector: _Connector) -> None:
    x, y = _connector_pin(connector.top_row)
    drawing.box((x - 12, y - 18), 70, (len(connector.pins) - 1) * _PITCH + 36, connector.colour)
    drawing.text((x + 23, y - 48), connector.caption[0])
    drawing.text((x + 23, y - 31), connector.caption[1])
    for row, name in enumerate(connector.pins, start=connector.top_row):
        x, y = _connector_pin(row)
        drawing.disc((x, y), 6, _GOLD)
        drawing.text((x + 14, y), name, "start", PAPER)


def _draw_capacitor(drawing: Drawing) -> None:
    """It stands beside the panel's connector, across the first two pins, which are its supply."""
    (x, plus_y), (_, minus_y) = _connector_pin(_PANEL_ROW), _connector_pin(_PANEL_ROW + 1)
    edge_x, middle_x, middle_y = x + 58, x + 84, (plus_y + minus_y) // 2
    for y, plate_y, colour in (plus_y, middle_y - 4, RED), (minus_y, middle_y + 4, INK):
        drawing.line([(edge_x, y), (middle_x, y), (middle_x, plate_y)], colour)
        drawing.line([(middle_x - 12, plate_y), (middle_x + 12, plate_y)], colour)
    drawing.text((middle_x + 11, plus_y - 2), "+", colour=RED, size=16)
    drawing.text((middle_x + 20, middle_y), "470 uF, 10 V", "start")
    drawing.text((middle_x + 20, middle_y + 17), "(optional)", "start")


def _draw_resistor(drawing: Drawing, row: int) -> None:
    """It lies on the wire that leads to this row's connector pin."""
    x, y = _connector_pin(row)
    drawing.box((x - 64, y - 8), 40, 16, _BEIGE)
    drawing.text((x - 46, y + 20), "330 ohm")


def _draw_stick(drawing: Drawing) -> None:
    """The knob beside its connector, and the warning below."""
    x, y = _connector_pin(_STICK_ROW)
    drawing.box((x + 50, y - 18), 100, 3 * _PITCH + 36, INK)
    drawing.disc((x + 100, y + 42), 38, GREY)
    drawing.disc((x + 100, y + 42), 22, INK)
    drawing.text((x - 12, y + 4 * _PITCH + 6), "+5V goes to 3V3, never to 5 V", "start", RED)
