"""What a terminal sends, as presses and releases of named keys."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from blessed import Terminal
from blessed.keyboard import ASCII_SYMBOL_NAMES, Keystroke, KittyModifierBits

_ESCAPE_DELAY_S = 0.02  # blessed's own 0.35 s would stall the game after Esc
_NAME = re.compile(r"KEY_((?:(?:SHIFT|ALT|CTRL|SUPER|HYPER|META)_)*)(?:KP_)?(.+)")
_KITTY_KEY = re.compile(r"\x1b\[([0-9]{1,5})(?:[:;].*)?u")  # begins with the character that the key types
# Such as "space" and "comma", as blessed names them under the kitty protocol.
SIGN_NAMES = {chr(code): name.lower() for code, name in ASCII_SYMBOL_NAMES.items()}
# For a terminal that does not tell a key's place: the game's letters on Russian, Ukrainian and Greek keys.
_PLACES = dict(zip("йцфыівзячстςασδπζχψν", "qwassdpzxcnwasdpzxcn", strict=True))


class Action(Enum):
    TAP = auto()  # from a terminal that reports no release
    REPEAT = auto()  # a tap that turned out to come from a held key
    PRESS = auto()
    RELEASE = auto()
    RELEASE_ALL = auto()  # the releases will go to another window


@dataclass(frozen=True)
class KeyEvent:
    """`key` is in lower case, such as `a`, `4`, `left`, `space` or `ctrl-c`.

    A key that types `a` to `z` is named by that, and any other by its place on a US keyboard.
    `place` is set where the terminal tells a place that differs from the name.
    `typed` names the character that the key types, wherever it lies.
    """

    action: Action
    key: str = ""
    place: str = ""
    typed: str = field(default="", compare=False)


def read_keys(terminal: Terminal, timeout_s: float, reports_release: bool) -> list[KeyEvent]:
    """Wait for a key, and return all that have come."""
    events = []
    while stroke := terminal.inkey(timeout_s, _ESCAPE_DELAY_S):
        timeout_s = 0
        if stroke.name == "CSI":
            _skip_sequence(terminal)
        elif stroke.name == "FOCUS_OUT":
            events.append(KeyEvent(Action.RELEASE_ALL))
        elif action := _action(stroke, reports_release):
            events.append(_event(action, stroke))
    return events


def _skip_sequence(terminal: Terminal) -> None:
    """blessed hands out a sequence that it does not know by the character, and digits are keys here."""
    while (character := terminal.inkey(0, 0)) and not "@" <= character <= "~":
        pass


def _action(stroke: Keystroke, reports_release: bool) -> Action | None:
    if stroke.released:
        return Action.RELEASE
    if not reports_release or not stroke.startswith("\x1b"):  # pasted text has no release either
        return Action.TAP
    return None if stroke.repeated else Action.PRESS


def _event(action: Action, stroke: Keystroke) -> KeyEvent:
    code = _KITTY_KEY.fullmatch(stroke)
    typed = (chr(int(code[1])) if code else stroke).lower()
    if named := _NAME.fullmatch(stroke.key_name or ""):  # by its place, if the terminal tells that
        with_ctrl, place = "CTRL" in named[1], named[2].lower()
    else:
        with_ctrl = bool(stroke.modifiers_bits & KittyModifierBits.ctrl)
        place = SIGN_NAMES.get(typed) or _PLACES.get(typed, typed)
    key = typed if typed.isascii() and typed.isalpha() else place
    if with_ctrl and action is not Action.RELEASE:  # a key is let go whatever is held by then
        is_unknown_letter = key.isalpha() and not key.isascii()  # it may be the user's only way out
        return KeyEvent(action, "ctrl-c" if is_unknown_letter else f"ctrl-{key}")
    return KeyEvent(action, key, place if place != key else "", SIGN_NAMES.get(typed, typed))
