"""Times of work that cannot be told apart from outside. Run from the REPL."""

from time import ticks_diff, ticks_us

from machine import SPI, Pin

from picotris.bot.autoplay import Autoplay, attract_round
from picotris.bot.planner import Planner
from picotris.config import check_board
from picotris.drivers.max7219_display import Max7219Display
from picotris.ui.drawing.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def whole_frame_us(size: str) -> int:
    board = check_board({"SIZE": size})
    spi = SPI(0, board.spi_hz, sck=Pin(board.sck), mosi=Pin(board.mosi))
    display = Max7219Display(board, spi, Pin(board.cs, Pin.OUT))
    display.set_wiring(board.wiring)
    canvas = Canvas(board.width, board.height)
    worst_us = 0
    for width in (board.width, 0, board.width, 0):
        canvas.clear()
        canvas.fill(0, 0, width, board.height)
        start = ticks_us()
        display.show(canvas.rows)
        worst_us = max(worst_us, ticks_diff(ticks_us(), start))
    return worst_us


def search_us(size: str, pieces: int) -> "tuple[int, int]":
    """The mean time of a piece's search and the longest slice, digging out of a heap two thirds high."""
    round_ = attract_round(check_board({"SIZE": size}).layout.well, 1)
    game = round_.game
    round_.start()
    while game.field.floor - game.field.top() < 2 * game.field.height // 3 - 1:
        game.hard_drop()
    player = Autoplay(round_)
    slices_us: list[int] = []
    Planner.think = _timed(Planner.think, slices_us)  # type: ignore[method-assign, assignment]
    last_piece = game.pieces + pieces
    while game.pieces < last_piece:
        if game.over:
            raise ValueError("the autoplayer topped out, so its times are not those of a game")
        player.advance(player.due_ms())
    return sum(slices_us) // pieces, max(slices_us)


def _timed(think: "Callable[[Planner], bool]", times_us: "list[int]") -> "Callable[[Planner], bool]":
    def timed(planner: Planner) -> bool:
        start = ticks_us()
        done = think(planner)
        times_us.append(ticks_diff(ticks_us(), start))
        return done

    return timed
