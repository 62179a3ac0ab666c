"""Turns a paused game into plain data for its file, and that data back into a game.

Each class lists what it saves in a method `declare_saved`, with one line for each field:

    self.score = position.number("score", self.score, 0, MAX_COUNT)

That one line serves both ways. A `Position` notes the value under its key, and returns it unchanged.
A `StoredPosition` returns the value from the file instead, if it lies within the limits. They matter,
because viper code checks no bounds, and a wrong number would make it write outside its buffer.

To add a number or a flag, give its line a `default`. Games that were saved without the key get that value:

    self.holds = position.number("holds", self.holds, 0, MAX_COUNT, default=0)

Never rename or remove a key.
"""

from picotris.compat import const
from picotris.engine.shapes import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picotris.engine.field import Field

TEMPORARY = True

_CELL_LETTERS = NAMES + "G"  # G is garbage; a "#" would begin a comment in a recording
_ONE_CELL = const(1)  # as a shape


class Position:
    """Gathers the `values` of a game that is being saved."""

    def __init__(self, values: "dict[str, Any]") -> None:
        self.values = values

    def number(self, key: str, value: int, least: int, most: int, default: "int | None" = None) -> int:
        # A count that has run past its limit is saved as the limit, or the file would be refused.
        self._note(key, max(least, min(value, most)))
        return value

    def flag(self, key: str, value: bool, default: "bool | None" = None) -> bool:
        return bool(self.number(key, int(value), 0, 1, None if default is None else int(default)))

    def numbers(self, key: str, values: "list[int]", least: int, most: int) -> "list[int]":
        self._note(key, values)
        return values

    def pieces(self, key: str, kinds: bytearray) -> None:
        """A fixed number of pieces, saved as their letters. They are restored in place."""
        self._note(key, "".join(NAMES[kind] for kind in kinds))

    def stack(self, key: str, field: "Field") -> None:
        """The filled cells, saved as rows of letters from the highest down. They are restored in place."""
        rows = ["".join(_letter_at(field, x, y) for x in range(field.width)) for y in range(field.floor)]
        while rows and not rows[0].strip("."):
            rows.pop(0)
        self._note(key, rows)

    def part(self, key: str) -> "Position":
        """A second position within this one, such as that of an opponent."""
        self._note(key, {})
        return Position(self.values[key])

    def require(self, is_possible: bool, key: str) -> None:
        """Refuse a stored position whose values do not fit together. `key` names the likeliest culprit."""

    def _note(self, key: str, value: object) -> None:
        if key in self.values:
            raise ValueError(f"two fields are saved as {key}; rename yours")
        self.values[key] = value


class StoredPosition(Position):
    """Hands out the `values` of a saved game. Damage raises KeyError, TypeError or ValueError."""

    def number(self, key: str, value: int, least: int, most: int, default: "int | None" = None) -> int:
        if default is not None and key not in self.values:
            return default
        stored: int = self.values[key]
        self.require(type(stored) is int and least <= stored <= most, key)
        return stored

    def numbers(self, key: str, values: "list[int]", least: int, most: int) -> "list[int]":
        stored = list(self.values[key])
        self.require(all(type(number) is int and least <= number <= most for number in stored), key)
        return stored

    def pieces(self, key: str, kinds: bytearray) -> None:
        self.require(len(self.values[key]) == len(kinds), key)
        for index, letter in enumerate(self.values[key]):
            self.require(letter in list(NAMES), key)
            kinds[index] = NAMES.index(letter)

    def stack(self, key: str, field: "Field") -> None:
        rows = self.values[key]
        self.require(len(rows) <= field.floor and all(len(row) == field.width for row in rows), key)
        for y, row in enumerate(rows, field.floor - len(rows)):
            for x, letter in enumerate(row):
                if letter != ".":
                    self.require(letter in list(_CELL_LETTERS), key)
                    field.fix(_ONE_CELL, x, y, _CELL_LETTERS.index(letter))

    def part(self, key: str) -> Position:
        return StoredPosition(self.values[key])

    def require(self, is_possible: bool, key: str) -> None:
        if not is_possible:
            raise ValueError(key)


def _letter_at(field: "Field", x: int, y: int) -> str:
    return "." if field.fits(_ONE_CELL, x, y) else _CELL_LETTERS[field.kind_at(x, y)]
