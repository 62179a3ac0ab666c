"""A panel that is wired otherwise than its board file says."""

import re
from dataclasses import dataclass

from picotris.config import CHAINS, MODULES, TURNS, Board
from picotris_host.errors import UserError
from picotris_host.sim.panel import Panel

_KEYS: dict[str, tuple[str, ...] | tuple[int, ...]] = {"MODULE": MODULES, "CHAIN": CHAINS, "TURN": TURNS}
_WORDS = {str(value).replace("-", ""): (key, value) for key, values in _KEYS.items() for value in values}


@dataclass(frozen=True)
class WiredAs:
    """`name` is the same however the wiring was typed, and `wired_as` reads it again."""

    name: str
    panel: Panel


def wired_as(text: str, board: Board) -> WiredAs:
    """`text` is `shuffled`, perhaps with a number, or any of a module type, a chain and a turn."""
    words = re.findall(r"[^\s,]+", text.lower().replace("-", "")) or [text]
    if shuffled := re.fullmatch(r"shuffled(?: ([0-9]{1,9}))?", " ".join(words)):
        number = int(shuffled[1] or 1)
        return WiredAs(f"shuffled,{number}", Panel.shuffled(board, number))
    changes: dict[str, str | int] = {}
    for word in words:
        if word not in _WORDS:
            raise UserError(f"{text!r} is no wiring; {_choices()}")
        key, value = _WORDS[word]
        if changes.setdefault(key, value) != value:
            raise UserError(f"a panel cannot be wired as both {changes[key]} and {value}; leave one out")
    real = Board(board.values | changes)
    return WiredAs(f"{real.module},{real.chain},{real.turn}", Panel.of(real))


def _choices() -> str:
    kinds = [f"a {key.lower()} ({', '.join(map(str, values))})" for key, values in _KEYS.items()]
    return f"write shuffled, or join with commas any of {', '.join(kinds)}"
