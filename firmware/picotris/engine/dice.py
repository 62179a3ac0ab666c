"""Random numbers that are the same on every runtime and never need a heap-allocated int."""

from picotris.compat import const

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

    def _draw(self) -> int:
        self._a = self._a * 157 % 32363
        self._b = self._b * 146 % 31727
        self._c = self._c * 142 % 31657
        return (self._a - self._b + self._c) % _SPAN

    def below(self, limit: int) -> int:
        draw = self._draw()
        # The last, partial run of `limit` values would favour the low results.
        while draw >= _SPAN - _SPAN % limit:
            draw = self._draw()
        return draw % limit

    def seed(self) -> int:
        return self.below(31250) * 32000 + self.below(32000)
