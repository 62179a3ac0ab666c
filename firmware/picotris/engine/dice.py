"""Random numbers that are the same on every runtime and never need a heap-allocated int."""

from picotris.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.position import Position

SEED_LIMIT = const(1_000_000_000)
_SPAN = const(32362)


class Dice:
    """L'Ecuyer's combined generator for 16-bit machines (CACM 31, 1988); its period is 8 x 10^12."""

    def __init__(self, seed: int) -> None:
        self._a = seed % 32362 + 1
        self._b = seed % 31726 + 1
        self._c = seed % 31656 + 1
        # The generator is linear, so without this neighbouring seeds would deal related pieces.
        for _ in range(2):
            self._a = (self._draw() ** 2 + self._a) % 32362 + 1
            self._b = (self._draw() ** 2 + self._b) % 31726 + 1

    def declare_saved(self, position: "Position", key: str) -> None:
        """A game has several dice, so each is saved under a `key` of its own."""
        self._a = position.number(key + "_a", self._a, 1, 32362)
        self._b = position.number(key + "_b", self._b, 1, 31726)
        self._c = position.number(key + "_c", self._c, 1, 31656)

    def _draw(self) -> int:
        self._a = self._a * 157 % 32363
        self._b = self._b * 146 % 31727
        self._c = self._c * 142 % 31657
        return (self._a - self._b + self._c) % _SPAN

    def below(self, limit: int) -> int:
        """A random number from 0 to `limit` - 1."""
        draw = self._draw()
        # The last, partial run of `limit` values would favour the low results.
        while draw >= _SPAN - _SPAN % limit:
            draw = self._draw()
        return draw % limit

    def seed(self) -> int:
        """A random seed for another `Dice`, below SEED_LIMIT."""
        return self.below(31250) * 32000 + self.below(32000)
