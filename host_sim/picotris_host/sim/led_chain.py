"""A chain of WS2812 LEDs, modelled from the datasheet, and the panel that it is laid out on.

This shares nothing with the driver's map, so that the two cannot share a mistake.
"""

import random
import struct
from collections.abc import Callable
from dataclasses import dataclass

from picotris.board import Board
from picotris_host.sim.panel import Point, picture_of

Color = tuple[int, int, int]


class LedChain:
    """Each LED keeps the first three bytes that reach it, and passes the rest on."""

    def __init__(self, leds: int) -> None:
        self.values = bytearray(3 * leds)
        self.latches = 0
        self.on_latch: Callable[[], None] | None = None

    def latch(self, frame: bytes) -> None:
        """The line has rested after these bytes. The LEDs that they did not reach stay as they are."""
        reached = min(len(frame) // 3 * 3, len(self.values))
        self.values[:reached] = frame[:reached]
        self.latches += 1
        if self.on_latch:
            self.on_latch()

    def scramble(self, noise: random.Random) -> None:
        self.values[:] = noise.randbytes(len(self.values))

    @property
    def drawn_ma(self) -> float:
        """With the Pico's own 25 mA."""
        return 25 + len(self.values) // 3 + 16 * sum(self.values) / 255


class InstantLine:
    """Stands where PIO and DMA would be, and takes no time."""

    def __init__(self, chain: LedChain) -> None:
        self._chain = chain

    def is_busy(self) -> bool:
        return False

    def send(self, words: bytearray, count: int) -> None:
        """The first word counts the bits, less one, and each other is an LED; all in their top 24 bits."""
        last_bit, *leds = (word >> 8 for word in struct.unpack_from(f"<{count}I", words))
        if last_bit + 1 != 24 * len(leds):
            raise ValueError(f"a frame of {len(leds)} LEDs announced {last_bit + 1} bits")
        self._chain.latch(b"".join(led.to_bytes(3, "big") for led in leds))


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
        corner, direction, style = board.led_order.split()
        xs = range(board.width)[:: -1 if corner.endswith("right") else 1]
        ys = range(board.height)[:: -1 if corner.startswith("bottom") else 1]
        if direction == "rows":
            lines = [[(x, y) for x in xs] for y in ys]
        else:
            lines = [[(x, y) for y in ys] for x in xs]
        if style == "snake":
            for line in lines[1::2]:
                line.reverse()
        path = tuple(point for line in lines for point in line)
        return cls(board.width, board.height, path, board.color_order)

    def colors(self, chain: LedChain) -> dict[Point, Color]:
        """The red, green and blue of each LED that is lit."""
        primaries = (chain.values[self.color_order.index(name) :: 3] for name in "rgb")
        return {
            point: (red, green, blue)
            for point, red, green, blue in zip(self.path, *primaries, strict=True)
            if red or green or blue
        }

    def lit(self, chain: LedChain) -> set[Point]:
        return set(self.colors(chain))

    def picture(self, chain: LedChain) -> str:
        return picture_of(self.lit(chain), self.width, self.height)
