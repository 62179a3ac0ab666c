"""From what a person typed in a board file to what the firmware calls it."""

import difflib
import functools
import re
from collections.abc import Collection

from picotris import config, led_map

KEYS = (*config.DEFAULTS, *config.ALIASES)

_WORDS: dict[str, tuple[str, ...]] = {
    "MCU": config.MCUS,
    "PANEL": config.PANELS,
    "LED_ORDER": led_map.LED_ORDERS,
    "COLOR_ORDER": led_map.COLOR_ORDERS,
    "MODULE": config.MODULES,
    "CHAIN": config.CHAINS,
    "BUTTONS_TO": config.RAILS,
    "BUZZER_KIND": config.BUZZER_KINDS,
}
_SYNONYMS = {"ground": "gnd", "33v": "3v3", "ws2812b": "ws2812", "neopixel": "ws2812"}
# What other projects call these, which no likeness of spelling would find.
_MEANT = {"piezo": "buzzer", "board": "mcu", "up": "rotate", "pause": "start", "uart": "link"}


def exact_name(typed: str, names: Collection[str]) -> str | None:
    return {_squashed(name): name for name in names}.get(_squashed(typed))


def nearest_name(typed: str, names: Collection[str], likeness: float = 0) -> str | None:
    """None if no name has that `likeness`, which runs from 0 to 1."""
    spellings = {_squashed(name): name for name in names}
    word = _squashed(typed)
    matches = difflib.get_close_matches(_MEANT.get(word, word), spellings, n=1, cutoff=likeness)
    return spellings[matches[0]] if matches else None


def pin_name(typed: str) -> str:
    """A key within `JOYSTICK` or `LINK`, as the firmware spells it. A stick's own labels are VRx and VRy."""
    return re.sub(r"\s|\+|vr", "", typed.lower())


def tidy_value(name: str, value: object) -> object:
    """The value as the firmware spells it. What is not understood is left for `Board` to refuse."""
    if isinstance(value, list):
        return {entry.name: entry.value for entry in value}
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    text = value.strip().lower()
    if text == "none":
        return None
    if name == "SIZE":
        # U+00D7 is the multiplication sign. In a Windows-1252 file, that sign and a no-break space are
        # two bytes that are also valid UTF-8, so they arrive here as U+05E0.
        return re.sub(r"\s*[x*\u00d7\u05e0]\s*", "x", text)
    if name in _WORDS:
        return exact_name(text, _WORDS[name]) or _SYNONYMS.get(_squashed(text), value)
    number = re.fullmatch(r"(?:gp(?:io)?[ _-]?)?([0-9]+)", text)
    return int(number[1]) if number else value


@functools.lru_cache
def _squashed(word: str) -> str:
    return re.sub(r"[\s_.,-]", "", word.lower())
