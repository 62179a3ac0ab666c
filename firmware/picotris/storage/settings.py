"""The player's choices. Only those that differ from the board's defaults are stored."""

from picotris.storage.files import JsonFile
from picotris.tile_map import wiring_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from picotris.config import Board
    from picotris.edition import Edition
    from picotris.storage.files import Content

SETTINGS_FILE = "settings.json"


def choices_of(edition: "Edition") -> "dict[str, Sequence[Any]]":
    choices = {name: setting.choices for name, setting in edition.settings.items()}
    choices["mode"] = tuple(edition.modes)
    return choices


def defaults_of(edition: "Edition", board: "Board") -> "dict[str, Any]":
    defaults: "dict[str, Any]" = {"mode": edition.main_menu[0].name}
    for name, setting in edition.settings.items():
        defaults[name] = setting.default(board) if callable(setting.default) else setting.default
    defaults["brightness"] = min(defaults["brightness"], board.max_intensity)
    return defaults


def check_settings(content: "Content", edition: "Edition") -> bool:
    for name, choices in choices_of(edition).items():
        if name in content and (type(content[name]) is not type(choices[0]) or content[name] not in choices):
            return False
    return "wiring" not in content or _check_wiring(content["wiring"])


def _check_wiring(wiring: "Any") -> bool:
    try:
        pairs = wiring["modules"]
        return (
            isinstance(wiring["for"], str)
            and all(type(tile) is int and type(way) is int and 0 <= way < 8 for tile, way in pairs)
            and sorted(tile for tile, _ in pairs) == list(range(len(pairs)))
        )
    except (KeyError, TypeError, ValueError):
        return False


def panel_name(board: "Board") -> str:
    """What a stored wiring was set up for."""
    return f"{board.size} {board.module} {board.chain} {board.turn}"


def stored_wiring(content: "Content", board: "Board") -> "bytearray | None":
    """The wiring from a set-up by buttons, if one was made for this panel."""
    wiring = content.get("wiring")
    if wiring and wiring["for"] == panel_name(board) and len(wiring["modules"]) == board.modules:
        return bytearray(number for pair in wiring["modules"] for number in pair)
    return None


class Settings:
    """Read `values` and `wiring`; change them through the methods."""

    def __init__(self, folder: str, board: "Board", edition: "Edition") -> None:
        self._board = board
        self._edition = edition
        self._file = JsonFile(folder + "/" + SETTINGS_FILE)
        self._chosen = self._file.load(lambda content: check_settings(content, edition))
        wiring = stored_wiring(self._chosen, board)
        self.unsaved = not wiring and self._chosen.pop("wiring", None) is not None
        self.wiring = wiring or wiring_of(board)
        self._defaults = defaults_of(edition, board)
        self._apply()

    def choices(self, name: str) -> "Sequence[Any]":
        choices = self._edition.settings[name].choices
        return choices[: self._board.max_intensity + 1] if name == "brightness" else choices

    def choose(self, name: str, value: object) -> None:
        if value != self.values[name]:
            self._chosen[name] = self.values[name] = value
            if value == self._defaults[name]:
                del self._chosen[name]
            self.unsaved = True

    def choose_wiring(self, wiring: bytearray) -> None:
        self.wiring = wiring
        pairs = [[wiring[index], wiring[index + 1]] for index in range(0, len(wiring), 2)]
        self._chosen["wiring"] = {"for": panel_name(self._board), "modules": pairs}
        self.unsaved = True

    def reset(self) -> None:
        """Back to the defaults. The wiring stays, or the panel could become unreadable."""
        for name in self._defaults:
            self._chosen.pop(name, None)
        self._apply()
        self.unsaved = True

    def save(self) -> bool:
        self.unsaved = False
        return self._file.save(self._chosen)

    def _apply(self) -> None:
        self.values: "dict[str, Any]" = {
            name: self._chosen.get(name, self._defaults[name]) for name in self._defaults
        }
        self.values["brightness"] = min(self.values["brightness"], self._board.max_intensity)
