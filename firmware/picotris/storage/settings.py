"""The player's choices. Only those that differ from the board's defaults are stored."""

from picotris.storage.files import JsonFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from picotris.board import Board
    from picotris.menus import Edition
    from picotris.storage.files import Content

SETTINGS_FILE = "settings.json"


def allowed_in(edition: "Edition") -> "dict[str, Sequence[Any]]":
    allowed = {name: setting.allowed for name, setting in edition.settings.items()}
    allowed["mode"] = tuple(edition.modes)
    return allowed


def defaults_of(edition: "Edition", board: "Board") -> "dict[str, Any]":
    defaults: "dict[str, Any]" = {"mode": edition.main_menu[0].name}
    for name, setting in edition.settings.items():
        defaults[name] = setting.default(board) if callable(setting.default) else setting.default
    defaults["brightness"] = min(defaults["brightness"], board.max_intensity)
    return defaults


def valid_settings(content: "Content", dropped: "list[str]", edition: "Edition") -> "Content":
    """Drop the values that are not allowed. An unknown key stays, since another release may know it."""
    allowed = allowed_in(edition)
    kept = {}
    for name, value in content.items():
        if name == "other_wirings":
            kept[name] = [wiring for wiring in value if _is_wiring(wiring)] if isinstance(value, list) else []
        elif name in allowed:
            if value == "off" and allowed[name][0] is False:  # as the menu words it
                value = False
            if type(value) is type(allowed[name][0]) and value in allowed[name]:
                kept[name] = value
        elif _SET_UPS[name](value) if name in _SET_UPS else name == name.lower():
            kept[name] = value
        if name not in kept or kept[name] != value:
            dropped.append(name)
    return kept


def _is_wiring(wiring: "Any") -> bool:
    try:
        pairs = wiring["modules"]
        return (
            isinstance(wiring["for"], str)
            and all(type(tile) is int and type(turn) is int and 0 <= turn < 8 for tile, turn in pairs)
            and sorted(tile for tile, _ in pairs) == list(range(len(pairs)))
        )
    except (KeyError, TypeError, ValueError):
        return False


def _is_stick(stick: "Any") -> bool:
    return isinstance(stick, dict) and type(stick.get("way")) is int and 0 <= stick["way"] < 8


def _is_leds(leds: "Any") -> bool:
    from picotris.drivers.led_map import led_wiring  # only a colour panel's set-up stores this

    return isinstance(leds, dict) and bool(led_wiring(leds.get("led_order"), leds.get("color_order")))


_SET_UPS = {"wiring": _is_wiring, "stick": _is_stick, "leds": _is_leds}


def _stick_name(board: "Board") -> str:
    """Tells this stick from others in the file: the pins of its x and y, with a minus if reversed."""
    return " ".join(f"{'-' * is_reversed}{pin}" for pin, is_reversed in board.joystick or ())


def panel_name(board: "Board") -> str:
    """Tells this panel from others in the file, so that a set-up is used only where it was made."""
    if board.has_color:
        return f"{board.size} {board.led_order} {board.color_order}"
    return f"{board.size} {board.module} {board.chain} {board.turn}"


def stored_wiring(content: "Content", board: "Board") -> "list[list[int]] | None":
    """The tile and orientation of each chip, if this panel was set up by buttons."""
    for wiring in _wirings(content):
        if wiring["for"] == panel_name(board) and len(wiring["modules"]) == board.modules:
            return list(wiring["modules"])
    return None


def stored_orders(content: "Content", board: "Board") -> "tuple[str, str] | None":
    """The LED order and the colour order, if this colour panel was set up by buttons."""
    leds = content.get("leds", {})
    return (leds["led_order"], leds["color_order"]) if leds.get("for") == panel_name(board) else None


def _wiring_in(content: "Content", board: "Board") -> "Any":
    if board.has_color:
        from picotris.drivers.led_map import led_wiring

        return led_wiring(*(stored_orders(content, board) or (board.led_order, board.color_order)))
    from picotris.drivers.tile_map import wiring_of

    pairs = stored_wiring(content, board)
    return bytearray(number for pair in pairs for number in pair) if pairs else wiring_of(board)


def _wirings(content: "Content") -> "list[Any]":
    return ([content["wiring"]] if "wiring" in content else []) + list(content.get("other_wirings", ()))


class Settings:
    """Read `values` and `wiring`; change them through the methods."""

    def __init__(self, folder: str, board: "Board", edition: "Edition") -> None:
        self._board = board
        self._edition = edition
        self.file = JsonFile(
            folder + "/" + SETTINGS_FILE, lambda content, dropped: valid_settings(content, dropped, edition)
        )
        content = self.file.load()
        self.wiring: bytearray = _wiring_in(content, board)
        stick = content.get("stick", {})
        self.stick_mounting: int = stick["way"] if stick.get("for") == _stick_name(board) else 0
        self._defaults = defaults_of(edition, board)
        self.values = {name: content.get(name, default) for name, default in self._defaults.items()}
        self.values["brightness"] = min(self.values["brightness"], board.max_intensity)
        if board.buzzer_kind == "active" and self.values["sound"] == "music":
            self.values["sound"] = "effects"
        self.unsaved: "dict[str, Any]" = {}

    def choices(self, name: str) -> "Sequence[Any]":
        """What the menu offers, and a value from the file that lies in between."""
        choices = self._edition.settings[name].choices
        if name == "brightness":
            return choices[: self._board.max_intensity + 1]
        if name == "sound" and self._board.buzzer_kind == "active":  # it has one pitch, so no music
            return choices[:-1]
        return choices if self.values[name] in choices else sorted(list(choices) + [self.values[name]])

    def choose(self, name: str, value: object) -> None:
        if value != self.values[name]:
            self.unsaved[name] = self.values[name] = value

    def choose_wiring(self, wiring: bytearray) -> None:
        self.wiring = wiring
        pairs = [[wiring[index], wiring[index + 1]] for index in range(0, len(wiring), 2)]
        self.unsaved["wiring"] = {"for": panel_name(self._board), "modules": pairs}

    def choose_orders(self, wiring: bytearray, led_order: str, color_order: str) -> None:
        self.wiring = wiring
        self.unsaved["leds"] = {
            "for": panel_name(self._board),
            "led_order": led_order,
            "color_order": color_order,
        }

    def choose_stick_mounting(self, mounting: int) -> None:
        self.stick_mounting = mounting
        self.unsaved["stick"] = {"for": _stick_name(self._board), "way": mounting}

    def reset(self) -> None:
        """Back to the defaults. The set-ups stay, or the panel could become unreadable."""
        self.values.update(self._defaults)
        self.unsaved.update(self._defaults)

    def save(self) -> bool:
        if self.file.update(self._with_unsaved) is not None:
            self.unsaved = {}
        return not self.unsaved

    def _with_unsaved(self, content: "Content") -> "Content":
        for name, value in self.unsaved.items():
            if name == "wiring":
                others = [wiring for wiring in _wirings(content) if wiring["for"] != value["for"]]
                if others:
                    content["other_wirings"] = others
            content[name] = value
            if value == self._defaults.get(name):
                del content[name]
        return content
