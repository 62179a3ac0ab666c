"""The results of the set-ups, as the settings file holds them: a panel's wiring, and a stick's mounting.

Each result says under "for" which panel or stick it was made for, and is used only with that one. The latest
of each kind has a key of its own. Earlier ones, for other parts, are kept in a list.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picotris.board import Board
    from picotris.storage.files import Content

TEMPORARY = True

# The key of each kind of result, and the key of its list of earlier ones.
EARLIER = {"wiring": "other_wirings", "leds": "other_leds", "stick": "other_sticks"}


def usable_part(key: str, value: "Any") -> "Any":
    """What can be used of the value under one of the keys in EARLIER, or None."""
    if key in EARLIER:
        return value if _is_valid(key, value) else None
    kind = next(kind for kind in EARLIER if EARLIER[kind] == key)
    return [entry for entry in value if _is_valid(kind, entry)] if isinstance(value, list) else []


def _is_valid(kind: str, entry: "Any") -> bool:
    try:
        if kind == "stick":
            return type(entry["way"]) is int and 0 <= entry["way"] < 8
        if kind == "leds":
            from picotris.drivers.led_map import led_wiring

            return bool(led_wiring(*_orders(entry)))
        pairs = entry["modules"]
        return (
            isinstance(entry["for"], str)
            and all(type(tile) is int and type(turn) is int and 0 <= turn < 8 for tile, turn in pairs)
            and sorted(tile for tile, _ in pairs) == list(range(len(pairs)))
        )
    except (KeyError, TypeError, ValueError):
        return False


def _orders(entry: "Any") -> "tuple[str, ...]":
    """Only a panel of tiles has the third."""
    orders = entry["led_order"], entry["color_order"]
    return orders + (entry["tile_order"],) if "tile_order" in entry else orders


def _part_name(kind: str, board: "Board") -> str:
    """Tells this panel or stick from others, by what the board file says of it."""
    if kind == "stick":
        return " ".join(f"{'-' * is_reversed}{pin}" for pin, is_reversed in board.joystick or ())
    if board.has_color:
        tiles = f" {board.tile[0]}x{board.tile[1]} {board.tile_order}" if board.tile_order else ""
        return f"{board.size} {board.led_order} {board.color_order}{tiles}"
    return f"{board.size} {board.module} {board.chain} {board.turn}"


def _entries(content: "Content", kind: str) -> "list[Any]":
    return ([content[kind]] if kind in content else []) + list(content.get(EARLIER[kind], ()))


def _entries_for(content: "Content", kind: str, board: "Board") -> "list[Any]":
    return [entry for entry in _entries(content, kind) if entry.get("for") == _part_name(kind, board)]


def stored_wiring(content: "Content", board: "Board") -> "list[list[int]] | None":
    """The tile and orientation of each chip, if this panel was set up by buttons."""
    for entry in _entries_for(content, "wiring", board):
        if len(entry["modules"]) == board.modules:
            return list(entry["modules"])
    return None


def stored_orders(content: "Content", board: "Board") -> "tuple[str, ...] | None":
    """The orders of the LEDs, the colours and any tiles, if this colour panel was set up by buttons."""
    entries = _entries_for(content, "leds", board)
    return _orders(entries[0]) if entries else None


def stored_mounting(content: "Content", board: "Board") -> int:
    entries = _entries_for(content, "stick", board)
    return int(entries[0]["way"]) if entries else 0


def wiring_in(content: "Content", board: "Board") -> "Any":
    """The panel's wiring as its driver takes it: from its set-up, or else from the board file."""
    if not board.has_color:
        pairs = stored_wiring(content, board)
        return bytearray(number for pair in pairs for number in pair) if pairs else board.wiring
    from picotris.drivers.led_map import led_wiring

    orders = stored_orders(content, board)
    return led_wiring(*orders) if orders else board.wiring


def store(content: "Content", kind: str, entry: "Content", board: "Board") -> None:
    """Make this the latest result of its kind. It replaces only one that was for the same part."""
    name = _part_name(kind, board)
    others = [other for other in _entries(content, kind) if other.get("for") != name]
    content.pop(EARLIER[kind], None)
    if others:
        content[EARLIER[kind]] = others
    content[kind] = dict(entry, **{"for": name})
