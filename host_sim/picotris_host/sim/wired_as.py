"""A panel that is wired otherwise than its board file says."""

import random
import re
from dataclasses import dataclass

from picotris.board import Board
from picotris.config import CHAINS, MODULES, TURNS, check_board
from picotris.drivers.led_map import COLOR_ORDERS, LED_ORDERS, tile_sizes
from picotris_host.common.errors import UserError
from picotris_host.sim.led_chain import LedPanel
from picotris_host.sim.panel import Panel

_Kinds = dict[str, tuple[str, ...] | tuple[int, ...]]
_MODULE_KINDS: _Kinds = {"MODULE": MODULES, "CHAIN": CHAINS, "TURN": TURNS}
_ORDER_KINDS: _Kinds = {
    "corner": ("top-left", "top-right", "bottom-left", "bottom-right"),
    "direction": ("rows", "columns"),
    "path": ("snake", "straight"),
}
# The tiles' order has the same words, each after `tiles-`.
_TILE_KINDS: _Kinds = {
    f"{kind} of the tiles": tuple(f"tiles-{word}" for word in words) for kind, words in _ORDER_KINDS.items()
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
        return _led_wiring(text, words, board)
    real = check_board(board.values | _changes(text, words, _MODULE_KINDS))
    return WiredAs(f"{real.module},{real.chain},{real.turn}", Panel.of(real))


def _led_wiring(text: str, words: list[str], board: Board) -> WiredAs:
    tiles = tuple(tile_sizes(board.width, board.height))
    kinds = _ORDER_KINDS | {"colour order": COLOR_ORDERS, "size of tile": tiles} | _TILE_KINDS
    filed = [*board.led_order.split(), board.color_order, board.values["LED_TILE"] or board.size]
    filed += [f"tiles-{word}" for word in board.values["TILE_ORDER"].split()]
    changes = _changes(text, words, kinds)
    real = [str(changes.get(kind, word)) for kind, word in zip(kinds, filed, strict=True)]
    led_words, (colors, tile), tile_words = real[:3], real[3:5], real[5:]
    if tile == board.size and changes.keys() & _TILE_KINDS:
        raise UserError(
            f"{text!r} puts tiles in order, but the panel has none; add a size such as {tiles[0]}"
        )
    panel = _led_panel(
        board,
        LED_ORDER=" ".join(led_words),
        COLOR_ORDER=colors,
        LED_TILE=tile,
        TILE_ORDER=" ".join(tile_words).replace("tiles-", ""),
    )
    name = [*led_words, colors]
    if tile != board.size:
        name += [tile, *tile_words]
    elif board.tile_order:
        name.append(tile)
    return WiredAs(",".join(name), panel)


def _shuffled(board: Board, seed: int) -> Panel | LedPanel:
    if not board.has_color:
        return Panel.shuffled(board, seed)
    dice = random.Random(seed)
    same_kind = [order for order in COLOR_ORDERS if len(order) == len(board.color_order)]
    choices = {"LED_ORDER": LED_ORDERS, "COLOR_ORDER": tuple(same_kind)}
    if board.tile_order:
        choices["TILE_ORDER"] = LED_ORDERS
    others = {
        key: [order for order in orders if order != board.values[key]] for key, orders in choices.items()
    }
    return _led_panel(board, **{key: dice.choice(orders) for key, orders in others.items()})


def _led_panel(board: Board, **changes: str) -> LedPanel:
    return LedPanel.of(check_board(board.values | changes))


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
