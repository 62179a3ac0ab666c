"""The wiring of a board as a picture to build from."""

import itertools
from collections import defaultdict

from picotris.config import Board
from picotris_host.diagram import wires
from picotris_host.diagram.svg import INK, PAPER, Drawing, Point
from picotris_host.sim.panel import modules_from_pico

_PITCH = 28
_TOP_PIN_Y = 110
_PICO_X = 380  # of its middle
_PIN_REACH = 80  # this and the next two are distances from the Pico's middle
_PART_REACH = 215
_FIRST_LANE = 260
_LANE_GAP = 14
_UNDERPASS_Y = _TOP_PIN_Y + wires.PINS_A_SIDE * _PITCH + 10
_CONNECTOR_X = 760
_SUPPLY_ROW, _PANEL_ROW = 1, 7  # of the Pico's pins, below which each connector begins
_PANEL_CENTRE = (1070, 370)
_MODULE = 84
_NOTES_Y = _UNDERPASS_Y + 80

_GREEN, _GOLD, _GREY, _BLUE, _RED = "#1b6b3a", "#e8c15a", "#8a8f98", "#1f5fbf", "#d62828"
_PANEL_COLOURS = {"VCC": _RED, "GND": INK, "DIN": "#e07b00", "CS": "#8e44ad", "CLK": "#0097a7"}
_RAIL_COLOURS = {"GND": INK, "3V3": "#d6479b"}


def wiring_svg(board: Board, title: str) -> bytes:
    notes = [
        *wires.panel_notes(board),
        "The arrows run from each module's input to its output; single modules are joined along them.",
        "Beside the panel, only the buttons left, right, rotate and down are needed.",
        "Follow the labels on your modules: their order varies. Never wire DOUT back to the Pico.",
        "Wires are joined only where there is a dot. Any GND pin will do.",
    ]
    drawing = Drawing(1300, _NOTES_Y + 22 * len(notes))
    drawing.text((24, 30), f"Picotris wiring: {title}", "start", size=20)
    _draw_nets(drawing, board)
    for button in wires.buttons(board):
        _draw_button(drawing, button)
    if piezo := wires.piezo(board):
        _draw_piezo(drawing, piezo)
    _draw_pico(drawing)
    _draw_connector(drawing, _PANEL_ROW, ("Panel input", "(IN)"), list(wires.panel_pins(board)), _BLUE)
    if rating := wires.supply_ma(board):
        _draw_connector(
            drawing, _SUPPLY_ROW, ("Separate supply", f"5 V, {rating} mA"), ["+5 V", "GND"], _GREY
        )
    _draw_panel(drawing, board)
    for row, note in enumerate(notes):
        drawing.text((24, _NOTES_Y + 22 * row), note, "start", size=14)
    return drawing.to_bytes()


def _beside(pin: int, reach: int) -> Point:
    """The point level with a pin, on that pin's side of the Pico."""
    if pin <= wires.PINS_A_SIDE:
        return _PICO_X - reach, _TOP_PIN_Y + (pin - 1) * _PITCH
    return _PICO_X + reach, _TOP_PIN_Y + (2 * wires.PINS_A_SIDE - pin) * _PITCH


def _connector_pin(row: int) -> Point:
    # Halfway between two rows of the Pico's pins, so that no wires run along each other.
    return _CONNECTOR_X, _TOP_PIN_Y + row * _PITCH + _PITCH // 2


def _draw_nets(drawing: Drawing, board: Board) -> None:
    """Each net has a vertical lane on each side that it reaches, and passes under the Pico between them."""
    ends: dict[int | None, list[Point]] = defaultdict(
        list
    )  # by the Pico's pin, which the supply's +5 V lacks
    colours = {}
    for row, (name, pin) in enumerate(wires.panel_pins(board).items(), start=_PANEL_ROW):
        ends[pin].append(_connector_pin(row))
        colours[pin] = _PANEL_COLOURS[name]
    if wires.supply_ma(board):
        ends[None].append(_connector_pin(_SUPPLY_ROW))
        ends[wires.RIGHT_GND].append(_connector_pin(_SUPPLY_ROW + 1))
    for part in filter(None, [*wires.buttons(board), wires.piezo(board)]):
        ends[part.return_pin].append(_beside(part.pin, _PART_REACH + 14))
        colours[part.return_pin] = _RAIL_COLOURS[wires.pin_name(part.return_pin)]

    lanes = {side: itertools.count(_PICO_X + side * _FIRST_LANE, side * _LANE_GAP) for side in (-1, 1)}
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
    drawing.line([_beside(part.pin, _PIN_REACH), _beside(part.pin, _PART_REACH - 14)], _BLUE)
    drawing.text((_beside(part.pin, 145)[0], y - 10), part.name)
    return x, y


def _draw_button(drawing: Drawing, button: wires.Part) -> None:
    x, y = _draw_lead(drawing, button)
    drawing.box((x - 14, y - 11), 28, 22, _GREY)
    drawing.disc((x, y), 7, INK)


def _draw_piezo(drawing: Drawing, piezo: wires.Part) -> None:
    centre = _draw_lead(drawing, piezo)
    drawing.disc(centre, 14, INK)
    drawing.disc(centre, 3, PAPER)


def _draw_pico(drawing: Drawing) -> None:
    half_width = _PIN_REACH + 12
    drawing.box(
        (_PICO_X - half_width, _TOP_PIN_Y - 24), 2 * half_width, wires.PINS_A_SIDE * _PITCH + 20, _GREEN
    )
    drawing.box((_PICO_X - 26, _TOP_PIN_Y - 44), 52, 32, _GREY)
    drawing.text((_PICO_X, _TOP_PIN_Y - 28), "USB", colour=PAPER)
    drawing.text((_PICO_X + 36, _TOP_PIN_Y - 38), "Pico, chip side up", "start")
    for pin, name in enumerate(wires.HEADER_PINS, start=1):
        drawing.disc(_beside(pin, _PIN_REACH), 10, _GOLD)
        drawing.text(_beside(pin, _PIN_REACH), str(pin), size=11)
        anchor = "start" if pin <= wires.PINS_A_SIDE else "end"
        drawing.text(_beside(pin, _PIN_REACH - 15), name, anchor, PAPER, size=12)


def _draw_connector(
    drawing: Drawing, top_row: int, caption: tuple[str, str], names: list[str], colour: str
) -> None:
    x, y = _connector_pin(top_row)
    drawing.box((x - 12, y - 18), 70, (len(names) - 1) * _PITCH + 36, colour)
    drawing.text((x + 23, y - 48), caption[0])
    drawing.text((x + 23, y - 31), caption[1])
    for row, name in enumerate(names, start=top_row):
        x, y = _connector_pin(row)
        drawing.disc((x, y), 6, _GOLD)
        drawing.text((x + 14, y), name, "start", PAPER)


def _draw_panel(drawing: Drawing, board: Board) -> None:
    """The modules in the order of the chain, each with an arrow from its input to its output."""
    wide = 8 * wires.modules_in_a_row(board)
    tall = 64 * board.modules // wide

    def seen(x: int, y: int) -> Point:
        """From picture units around the middle of the panel lying flat, to where the player sees that."""
        for _ in range(board.turn // 90):
            x, y = -y, x
        return _PANEL_CENTRE[0] + x, _PANEL_CENTRE[1] + y

    half = _MODULE // 2
    for number, (left, top, upside_down) in enumerate(modules_from_pico(board.chain, wide, tall), start=1):
        x, y = (2 * left + 8 - wide) * half // 8, (2 * top + 8 - tall) * half // 8
        ahead = 1 if upside_down else -1
        centre_x, centre_y = seen(x, y)
        drawing.box((centre_x - half + 1, centre_y - half + 1), _MODULE - 2, _MODULE - 2, INK)
        drawing.text(seen(x, y - 14), str(number), colour=PAPER, size=24)
        drawing.line([seen(x - 26, y + 20), seen(x + 26, y + 20)], _RED)
        drawing.line(
            [seen(x + 16 * ahead, y + 12), seen(x + 27 * ahead, y + 20), seen(x + 16 * ahead, y + 28)], _RED
        )
        if number == 1:
            drawing.line([seen(x + half + 13, y - 30), seen(x + half + 13, y + 30)], _BLUE, width=24)
            drawing.text(seen(x + half + 13, y), "IN", colour=PAPER)
    caption_y = _PANEL_CENTRE[1] - board.height // 8 * half - 48
    drawing.text((_PANEL_CENTRE[0], caption_y), f"The {board.size} panel, as the player sees it", size=14)
