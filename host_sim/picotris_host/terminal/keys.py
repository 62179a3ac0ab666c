"""What a terminal sends, as presses and releases of named keys."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from blessed import Terminal
from blessed.keyboard import Keystroke

_ESCAPE_DELAY_S = 0.02  # blessed's own 0.35 s would stall the game after Esc
_NAME = re.compile(r"KEY_((?:(?:SHIFT|ALT|CTRL|SUPER|HYPER|META)_)*)(?:KP_)?(.+)")


class Action(Enum):
    TAP = auto()  # from a terminal that reports no release
    PRESS = auto()
    RELEASE = auto()
    RELEASE_ALL = auto()  # the releases will go to another window


@dataclass(frozen=True)
class KeyEvent:
    """`key` is in lower case, such as `a`, `4`, `left`, `space` or `ctrl-c`."""

    action: Action
    key: str = ""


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
            events.append(KeyEvent(action, _key(stroke)))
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


def _key(stroke: Keystroke) -> str:
    named = _NAME.fullmatch(stroke.key_name or "")
    if not named:
        return "space" if stroke == " " else stroke.lower()
    modifiers, key = named[1], named[2].lower()
    # A key is let go whatever is held by then.
    return f"ctrl-{key}" if "CTRL" in modifiers and not stroke.released else key
