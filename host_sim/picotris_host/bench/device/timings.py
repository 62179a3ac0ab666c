"""Times of work that cannot be told apart from outside. Run from the REPL."""

from time import ticks_diff, ticks_us

from machine import SPI, Pin

from picotris.config import Board
from picotris.drivers.max7219 import Max7219
from picotris.drivers.tiles import TileMap
from picotris.engine.game import Game
from picotris.engine.modes import ATTRACT
from picotris.engine.planner import Planner
from picotris.tile_map import wiring_of
from picotris.ui.hud import HUDS

from .placing import place


def whole_frame_us(size: str) -> int:
    board = Board({"SIZE": size})
    spi = SPI(board.spi_bus, board.spi_hz, sck=Pin(board.sck), mosi=Pin(board.mosi))
    panel = Max7219(spi, Pin(board.cs, Pin.OUT), board.modules)
    tiles, wiring = TileMap(board.width, board.modules), wiring_of(board)
    worst_us = 0
    for byte in (0xFF, 0, 0xFF, 0):
        frame = bytearray([byte] * 2 * board.height)
        start = ticks_us()
        tiles.apply(frame, wiring, panel.digits)
        panel.flush()
        worst_us = max(worst_us, ticks_diff(ticks_us(), start))
    return worst_us


def search_us(size: str, pieces: int) -> "tuple[int, int]":
    """The mean time of a piece's search and the longest slice, digging out of a heap two thirds high."""
    game = Game(ATTRACT, HUDS[size].well, 1, 1, lambda event: None)
    game.start()
    while game.field.floor - game.field.top() < 2 * game.field.height // 3 - 1:
        game.hard_drop()
    planner = Planner(game)
    total_us = longest_us = 0
    for _ in range(pieces):
        start = ticks_us()
        planner.begin()
        done = False
        while not done:
            done = planner.think()
            slice_us = ticks_diff(ticks_us(), start)
            total_us += slice_us
            longest_us = max(longest_us, slice_us)
            start = ticks_us()
        place(game, planner.holds, planner.turn, planner.x)
    if game.over:
        raise ValueError("the autoplayer topped out, so its times are not those of a game")
    return total_us // pieces, longest_us
