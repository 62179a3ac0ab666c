"""A WS2812 panel in the wiring picture: its LEDs, and the data's path through them."""

from picotris.board import Board
from picotris_host.diagram.svg import BLUE, INK, PAPER, RED, Drawing, Point
from picotris_host.sim.led_chain import LedPanel

_PITCH = 14
_TAB = 34


def draw_leds(drawing: Drawing, board: Board, centre: Point) -> None:
    width, height = _PITCH * (board.width + 1), _PITCH * (board.height + 1)
    left, top = centre[0] - width // 2, centre[1] - height // 2
    path = [(left + _PITCH * (x + 1), top + _PITCH * (y + 1)) for x, y in LedPanel.of(board).path]
    x, y = path[0]
    tab_x = x + (_PITCH + _TAB // 2) * (1 if x > centre[0] else -1)
    drawing.box((left, top), width, height, INK)
    drawing.line([(tab_x, y), *path], RED, 2)
    drawing.box((tab_x - _TAB // 2, y - _PITCH), _TAB, 2 * _PITCH, BLUE)
    drawing.text((tab_x, y), "IN", colour=PAPER)
    for led in path:
        drawing.disc(led, 3, PAPER)
    drawing.text((centre[0], top - 22), f"The {board.size} panel, as the player sees it", size=14)
