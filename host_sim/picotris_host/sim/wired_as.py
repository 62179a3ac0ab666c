"""A panel that is wired otherwise than its board file says."""

import random
import re
from dataclasses import dataclass

from picotris.board import Board
from picotris.config import CHAINS, MODULES, TURNS, check_board
from picotris.drivers.led_map import COLOR_ORDERS, LED_ORDERS
from picotris_host.common.errors import UserError
from picotris_host.sim.led_chain import LedPanel
from picotris_host.sim.panel import Panel

_Kinds = dict[str, tuple[str, ...] | tuple[int, ...]]
_MODULE_KINDS: _Kinds = {"MODULE": MODULES, "CHAIN": CHAINS, "TURN": TURNS}
_LED_KINDS: _Kinds = {
    "corner": ("top-left", "top-right", "bottom-left", "bottom-right"),
    "direction": ("rows", "columns"),
    "path": ("snake", "straight"),
    "colour order": COLOR_ORDERS,
}


@dataclass(frozen=True)
class WiredAs:
    """`name` is the same however the wiring was typed, and `wired_as` reads it again."""

    name: str
    panel: Panel | LedPanel


def wired_as(text: str, board: Board) -> WiredAs:
    """`text` is `shuffled`, perhaps with a number, or words that replace those of the board file."""
    words = re.findall(r"[^\s,]+", text.lower().replace("-", "")) or [text]
    if shuffled := re.fullmatch(r"shuffled(?: ([0-9]{1,9}))?", " ".join(words)):
        number = int(shuffled[1] or 1)
        return WiredAs(f"shuffled,{number}", _shuffled(board, number))
    if board.has_color:
        filed = dict(zip(_LED_KINDS, [*board.led_order.split(), board.color_order], strict=True))
        *order, colors = map(str, (filed | _changes(text, words, _LED_KINDS)).values())
        return WiredAs(",".join([*order, colors]), _led_panel(board, " ".join(order), colors))
    real = check_board(board.values | _changes(text, words, _MODULE_KINDS))
    return WiredAs(f"{real.module},{real.chain},{real.turn}", Panel.of(real))


def _shuffled(board: Board, seed: int) -> Panel | LedPanel:
    if not board.has_color:
        return Panel.shuffled(board, seed)
    dice = random.Random(seed)
    led_order = dice.choice([order for order in LED_ORDERS if order != board.led_order])
    return _led_panel(
        board, led_order, dice.choice([order for order in COLOR_ORDERS if order != board.color_order])
    )


def _led_panel(board: Board, led_order: str, color_order: str) -> LedPanel:
    return LedPanel.of(check_board(board.values | {"LED_ORDER": led_order, "COLOR_ORDER": color_order}))


def _changes(text: str, words: list[str], kinds: _Kinds) -> dict[str, str | int]:
    known = {str(value).replace("-", ""): (key, value) for key, values in kinds.items() for value in values}
    changes: dict[str, str | int] = {}
    for word in words:
        if word not in known:
            raise UserError(f"{text!r} is no wiring; {_choices(kinds)}")
        key, value = known[word]
        if changes.setdefault(key, value) != value:
            raise UserError(f"a panel cannot be wired as both {changes[key]} and {value}; leave one out")
    return changes


def _choices(kinds: _Kinds) -> str:
    listed = [f"a {key.lower()} ({', '.join(map(str, values))})" for key, values in kinds.items()]
    return f"write shuffled, or join with commas any of {', '.join(listed)}"
