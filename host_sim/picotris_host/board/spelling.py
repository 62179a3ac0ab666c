"""Corrects the spelling in a board file to the firmware's: "FC-16" becomes "fc16", and "GP17" becomes 17."""

import difflib
import functools
import re
from collections.abc import Collection

from picotris import config
from picotris.drivers import led_map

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
# Other projects use these names for our keys and buttons. They look too different to be found as typos.
_NAMES_ELSEWHERE = {"piezo": "buzzer", "board": "mcu", "up": "rotate", "pause": "start", "uart": "link"}


def exact_name(typed: str, names: Collection[str]) -> str | None:
    """Return the one of `names` that was typed, ignoring case, spaces and punctuation, or None."""
    return {_simplified(name): name for name in names}.get(_simplified(typed))


def nearest_name(typed: str, names: Collection[str], min_similarity: float = 0) -> str | None:
    """Return the one of `names` that is most like what was typed, or None if none is similar enough.

    `min_similarity` runs from 0, which accepts any name, to 1, which accepts only the same spelling.
    """
    spellings = {_simplified(name): name for name in names}
    word = _simplified(typed)
    matches = difflib.get_close_matches(
        _NAMES_ELSEWHERE.get(word, word), spellings, n=1, cutoff=min_similarity
    )
    return spellings[matches[0]] if matches else None


def pin_name(typed: str) -> str:
    """Correct a name inside `JOYSTICK` or `LINK`: TX becomes tx, and a stick's label VRx becomes x."""
    return re.sub(r"\s|\+|vr", "", typed.lower())


def tidy_value(name: str, value: object) -> object:
    """Correct the spelling of a value. An unknown value is returned unchanged, and `Board` refuses it."""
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
        return exact_name(text, _WORDS[name]) or _SYNONYMS.get(_simplified(text), value)
    number = re.fullmatch(r"(?:gp(?:io)?[ _-]?)?([0-9]+)", text)
    return int(number[1]) if number else value


@functools.lru_cache
def _simplified(word: str) -> str:
    return re.sub(r"[\s_.,-]", "", word.lower())
