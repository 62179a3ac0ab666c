"""The player's choices. Only those that differ from the board's defaults are stored."""

from picotris.engine.modes import MODES
from picotris.storage.files import JsonFile
from picotris.tile_map import wiring_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from picotris.config import Board
    from picotris.storage.files import Content

SETTINGS_FILE = "settings.json"

CHOICES: "dict[str, Sequence[Any]]" = {
    "mode": tuple(mode.name for mode in MODES),
    "start_level": tuple(range(1, 21)),
    "brightness": tuple(range(16)),
    "ghost": (False, True),
    "repeat_delay_ms": (83, 100, 117, 133, 150, 167, 200, 250, 300),
    "repeat_rate_ms": (0, 17, 33, 50, 67, 83, 100),
    "double_tap": (False, True),
    "sound": ("off", "effects", "music"),
    "sleep_minutes": (0, 1, 5, 10, 30, 60),
}


def check_settings(content: "Content") -> bool:
    for name, choices in CHOICES.items():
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

    def __init__(self, folder: str, board: "Board") -> None:
        self._board = board
        self._file = JsonFile(folder + "/" + SETTINGS_FILE)
        self._chosen = self._file.load(check_settings)
        wiring = stored_wiring(self._chosen, board)
        self.unsaved = not wiring and self._chosen.pop("wiring", None) is not None
        self.wiring = wiring or wiring_of(board)
        self._defaults = {
            "mode": MODES[0].name,
            "start_level": 1,
            "brightness": min(2, board.max_intensity),
            "ghost": True,
            "repeat_delay_ms": 167,
            "repeat_rate_ms": 33,
            "double_tap": "drop" not in board.buttons,
            "sound": "effects",
            "sleep_minutes": 10,
        }
        self._apply()

    def choices(self, name: str) -> "Sequence[Any]":
        return CHOICES[name][: self._board.max_intensity + 1] if name == "brightness" else CHOICES[name]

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
        for name in CHOICES:
            self._chosen.pop(name, None)
        self._apply()
        self.unsaved = True

    def save(self) -> bool:
        self.unsaved = False
        return self._file.save(self._chosen)

    def _apply(self) -> None:
        self.values: "dict[str, Any]" = {
            name: self._chosen.get(name, self._defaults[name]) for name in CHOICES
        }
        self.values["brightness"] = min(self.values["brightness"], self._board.max_intensity)
