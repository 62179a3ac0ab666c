"""A chain of WS2812 LEDs, modelled from the datasheet, and the panel that it is laid out on.

This shares nothing with the driver's map, so that the two cannot share a mistake.
"""

import operator
import random
import struct
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from picotris.board import Board
from picotris_host.sim.panel import Point, picture_of

Color = tuple[int, int, int]


class LedChain:
    """Each LED keeps the first three bytes that reach it, or four if it is RGBW, and passes the rest on."""

    def __init__(self, leds: int, led_bytes: int = 3) -> None:
        self.led_bytes = led_bytes
        self.values = bytearray(led_bytes * leds)
        self.latches = 0
        self.on_latch: Callable[[], None] | None = None

    def latch(self, frame: bytes) -> None:
        """The line has rested after these bytes. The LEDs that they did not reach stay as they are."""
        reached = min(len(frame) - len(frame) % self.led_bytes, len(self.values))
        self.values[:reached] = frame[:reached]
        self.latches += 1
        if self.on_latch:
            self.on_latch()

    def scramble(self, noise: random.Random) -> None:
        self.values[:] = noise.randbytes(len(self.values))

    @property
    def drawn_ma(self) -> float:
        """With the Pico's own 25 mA."""
        return 25 + len(self.values) // self.led_bytes + 16 * sum(self.values) / 255


class InstantLine:
    """Stands where PIO and DMA would be, and takes no time."""

    def __init__(self, chain: LedChain) -> None:
        self._chain = chain
        self._led_bits = 24

    def set_led_bits(self, bits: int) -> None:
        self._led_bits = bits

    def is_busy(self) -> bool:
        return False

    def send(self, words: bytearray, count: int) -> None:
        """The first word counts the bits, less one, and each other has an LED's bits at its top."""
        last_bit, *leds = struct.unpack_from(f"<{count}I", words)
        if last_bit + 1 != self._led_bits * len(leds):
            raise ValueError(f"a frame of {len(leds)} LEDs announced {last_bit + 1} bits")
        self._chain.latch(b"".join(led.to_bytes(4, "big")[: self._led_bits // 8] for led in leds))


def _path_through(width: int, height: int, order: str) -> list[Point]:
    """The places of a grid, in an order such as "top-left rows snake"."""
    corner, direction, style = order.split()
    xs = range(width)[:: -1 if corner.endswith("right") else 1]
    ys = range(height)[:: -1 if corner.startswith("bottom") else 1]
    rows = [[(x, y) for x in xs] for y in ys]
    columns = [[(x, y) for y in ys] for x in xs]
    lines = rows if direction == "rows" else columns
    if style == "snake":
        for line in lines[1::2]:
            line.reverse()
    return [point for line in lines for point in line]


@dataclass(frozen=True)
class LedPanel:
    """`path` has the place of each LED, from the Pico onward, as the player sees it."""

    width: int
    height: int
    path: tuple[Point, ...]
    color_order: str

    @classmethod
    def of(cls, board: Board) -> "LedPanel":
        """The panel that a board file describes."""
        wide, tall = board.tile
        tiles = [(0, 0)]
        if board.tile_order:
            tiles = _path_through(board.width // wide, board.height // tall, board.tile_order)
        in_tile = _path_through(wide, tall, board.led_order)
        path = tuple((wide * column + x, tall * row + y) for column, row in tiles for x, y in in_tile)
        return cls(board.width, board.height, path, board.color_order)

    def new_chain(self) -> LedChain:
        return LedChain(len(self.path), len(self.color_order))

    def colors(self, chain: LedChain) -> dict[Point, Color]:
        """The red, green and blue of each LED that is lit. An RGBW LED's white adds to all three."""
        parts = {name: chain.values[at :: chain.led_bytes] for at, name in enumerate(self.color_order)}
        primaries: list[Iterable[int]] = [parts[name] for name in "rgb"]
        if "w" in parts:
            primaries = [map(operator.add, primary, parts["w"]) for primary in primaries]
        return {
            point: (red, green, blue)
            for point, red, green, blue in zip(self.path, *primaries, strict=True)
            if red or green or blue
        }

    def lit(self, chain: LedChain) -> set[Point]:
        return set(self.colors(chain))

    def picture(self, chain: LedChain) -> str:
        return picture_of(self.lit(chain), self.width, self.height)
