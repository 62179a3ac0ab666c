"""A paused game as plain data, and back. docs/storage.md describes it; its keys never change.

It reaches into the objects that it saves, so that they carry no code for this into a game. All that
it reads is checked, since viper would follow a wrong number out of its buffer.
"""

from picotris.engine.game import MAX_COUNT
from picotris.engine.shapes import NAMES, NO_PIECE, SHAPES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picotris.engine.game import Game
    from picotris.engine.handling import Handling
    from picotris.engine.rival import Rival

    # For each number or flag: its key, where it lives, and its least and greatest value.
    Numbers = list[tuple[str, object, str, int, int]]

_KINDS = NAMES + "G"  # for garbage; a "#" would begin a comment in a recording


def _numbers(game: "Game", player: "Handling | Rival") -> "Numbers":
    rules: "Any" = game.rules
    piece, lock = game.piece, game.lock
    numbers: "Numbers" = [
        (name, game, name, 0, MAX_COUNT)
        for name in ("score", "lines", "pieces", "tetrises", "t_spins", "longest_combo")
    ]
    numbers += [
        ("time_ms", game, "time_ms", 0, (game.mode.time_limit_ms or MAX_COUNT + 1) - 1),
        ("level", game, "level", 1, rules.last_level),
        ("held", game, "held", 0, NO_PIECE),
        ("can_hold", game, "can_hold", 0, 1),
        ("in_play", game, "in_play", 0, 1),
        ("waited_us", game, "_waited_us", 0, 1_000_000),
        ("drop_guard_ms", game, "_drop_guard_ms", -60_000, 1000),
        ("kick", game, "_kick", -1, 4),
        ("dropped", game, "_dropped", 0, 1),
        ("lines_to_remove", game, "_lines_to_remove", 0, 4),
        ("piece", piece, "kind", 0, 6),
        ("turn", piece, "turn", 0, 3),
        ("x", piece, "x", -3, game.field.width),
        ("y", piece, "y", -3, game.field.floor),
        ("combo", lock, "combo", 0, 1000),
        ("difficult", lock, "difficult", 0, 1),
    ]
    numbers += _dice_numbers("dice", rules._dice)
    if hasattr(player, "_drop_at_ms"):
        rival: "Any" = player
        numbers += _dice_numbers("slips", rival._dice) + [
            ("drop_at_ms", rival, "_drop_at_ms", 0, MAX_COUNT),
            ("is_garbage_due", game, "_is_garbage_due", 0, 1),
        ]
    else:
        numbers += [
            ("double_tap_ms", player, "_double_tap_ms", -60_000, 10_000),
            ("tapped_piece", player, "_tapped_piece", 0, MAX_COUNT),
        ]
    if hasattr(game, "_holes"):
        numbers += _garbage_numbers(game)
    if hasattr(rules, "_bag"):
        numbers += [
            ("left_in_bag", rules, "_left_in_bag", 0, 6),
            ("lowest_row", rules, "_lowest_row", 0, game.field.floor),
            ("resets_left", rules, "_resets_left", 0, 15),
            ("resting", rules, "_resting", 0, 1),
            ("has_touched", rules, "_has_touched", 0, 1),
            ("locks_on_contact", rules, "_locks_on_contact", 0, 1),
        ]
    return numbers


def _dice_numbers(key: str, dice: object) -> "Numbers":
    return [(key + name, dice, name, 1, most) for name, most in (("_a", 32362), ("_b", 31726), ("_c", 31656))]


def _garbage_numbers(game: "Any") -> "Numbers":
    numbers = _dice_numbers("holes", game._holes) + [("hole", game, "_hole", -1, game.field.width - 1)]
    if game.mode.has_opponent:
        return numbers + [
            ("rows_sent", game, "rows_sent", 0, MAX_COUNT),
            ("rows_received", game, "rows_received", 0, MAX_COUNT),
            ("opponent_height", game, "opponent_height", 0, game.field.height),
        ]
    return numbers + [
        ("rows_left", game, "rows_left", 1, game.mode.line_goal),
        ("rows_in_well", game, "_rows_in_well", 0, game.field.height // 2),
    ]


def position_of(game: "Game", player: "Handling | Rival") -> "dict[str, Any]":
    field = game.field
    position: "dict[str, Any]" = {
        key: int(getattr(owner, name)) for key, owner, name, _, _ in _numbers(game, player)
    }
    position["next"] = _letters(game.queue)
    position["bag"] = _letters(getattr(game.rules, "_bag", b""))
    rows = [
        "".join("." if field.fits(1, x, y) else _KINDS[field.kind_at(x, y)] for x in range(field.width))
        for y in range(field.floor)
    ]
    while rows and not rows[0].strip("."):
        rows.pop(0)
    position["stack"] = rows
    if game.mode.has_opponent:
        side: "Any" = game
        position["waiting"] = list(side._attacks[: side._attack_count])
    return position


def restore(game: "Game", player: "Handling | Rival", position: "dict[str, Any]") -> None:
    """Into a game that has not started. Raises KeyError, TypeError or ValueError if it is no position."""
    for key, owner, name, least, most in _numbers(game, player):
        value = position[key]
        _require(type(value) is int and least <= value <= most, key)
        setattr(owner, name, type(getattr(owner, name))(value))
    if game.mode.has_opponent:
        _restore_waiting(game, position["waiting"])
    elif hasattr(game, "rows_left"):
        _require(position["rows_in_well"] <= position["rows_left"], "rows_in_well")
    field, piece = game.field, game.piece
    bag = getattr(game.rules, "_bag", bytearray())
    _require(sorted(position["bag"]) == sorted(_letters(bag)), "bag")
    _require(len(position["next"]) == len(game.queue), "next")
    for kinds, key in ((bag, "bag"), (game.queue, "next")):
        for index, letter in enumerate(position[key]):
            kinds[index] = list(NAMES).index(letter)
    rows = position["stack"]
    _require(len(rows) <= field.floor and all(len(row) == field.width for row in rows), "stack")
    for y, row in enumerate(rows, field.floor - len(rows)):
        for x, letter in enumerate(row):
            if letter != ".":
                field.fix(1, x, y, list(_KINDS).index(letter))
    piece.shape = SHAPES[4 * piece.kind + piece.turn]
    _require(not game.in_play or field.fits(piece.shape, piece.x, piece.y), "piece")
    _require(not game.reached_goal(), "lines")
    game.take_up()


def _restore_waiting(game: "Any", attacks: "list[int]") -> None:
    received = game.rows_received
    for rows in attacks:
        _require(type(rows) is int and rows > 0, "waiting")
        game.receive(rows)
    game.rows_received = received


def _letters(kinds: "bytes | bytearray") -> str:
    return "".join(NAMES[kind] for kind in kinds)


def _require(holds: bool, key: str) -> None:
    if not holds:
        raise ValueError(key)
