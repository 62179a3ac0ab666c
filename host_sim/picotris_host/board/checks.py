"""A board file's entries, made into a `Board` or into one message with all their mistakes."""

import json
from collections.abc import Collection
from dataclasses import replace

from picotris.config import ALIASES, BUTTON_NAMES, Board, BoardError
from picotris_host.board.clashes import free_pins
from picotris_host.board.pico_models import HEADER_PINS
from picotris_host.board.spelling import KEYS, exact_name, nearest_name, pin_name, tidy_value
from picotris_host.board.syntax import Entry, Unreadable
from picotris_host.common.errors import UserError

_MAX_MISTAKES = 25  # a file with more is some other file, and gets only its first few
_FIRST_FEW = 3
_TYPO_LIKENESS = 0.6


def checked_board(entries: list[Entry], source: str) -> Board:
    """`source` names the file in the message."""
    check = _Check(entries)
    if not check.mistakes:
        return check.board
    mistakes = sorted(check.mistakes, key=lambda mistake: mistake[0])
    lines = [f"{source}, line {line}: {problem}" for line, problem in mistakes]
    if len(lines) > _MAX_MISTAKES:
        lines[_FIRST_FEW:] = ["There are many more. Is this a board file? `picotris boards` lists examples."]
    else:
        lines += check.lines_to_paste()
    raise UserError("\n".join(lines))


def _meant_keys(entries: list[Entry]) -> set[str]:
    """The keys that the file tries to set, even if misspelt or with a value that cannot be read."""
    keys = (
        exact_name(entry.name, KEYS) or nearest_name(entry.name, KEYS, _TYPO_LIKENESS) for entry in entries
    )
    return set(filter(None, keys))


def _header_hint(error: BoardError) -> str:
    """For a pin that is no GPIO, but the place of one on the header."""
    number = error.problem.partition(" is not a GPIO on the Pico's header")[0]
    names = {str(place): name for place, name in enumerate(HEADER_PINS, 1) if name.startswith("GP")}
    if number not in names:
        return ""
    return f". Write each pin's GP number, not its place on the header: pin {number} is {names[number]}"


class _Check:
    """The rules are `Board`'s. This adds the names' spelling, and the line of each mistake."""

    def __init__(self, entries: list[Entry]) -> None:
        self.mistakes: list[tuple[int, str]] = []
        self._lines: dict[str, int] = {}  # of each key, button and named pin, under `Board`'s name for it
        self._knows_all_buttons = True
        values = self._values(entries)
        for alias in ALIASES.keys() & values.keys():
            self._lines.setdefault(ALIASES[alias], self._lines[alias])
        unread = _meant_keys(entries) - values.keys()
        errors: list[BoardError] = []
        # An unread key is reported already. Its default could clash with another key's pin, which would
        # be no mistake of the user's, so it gets a value that `Board` refuses, and that error is dropped.
        self.board = Board(values | dict.fromkeys(sorted(unread), ...), errors)
        for error in errors:
            if unread.isdisjoint(error.involved):
                self._locate(error)

    def _values(self, entries: list[Entry]) -> dict[str, object]:
        readable = []
        for entry in entries:
            if isinstance(entry.value, Unreadable):
                self.mistakes.append((entry.line, entry.value.problem))
            else:
                readable.append(entry)
        values = {}
        for key, value in self._once_each(self._spelled(readable, KEYS, "key")).items():
            if key == "BUTTONS" and isinstance(value, list):
                values[key] = self._buttons(value)
            elif key in ("JOYSTICK", "LINK") and isinstance(value, list):
                values[key] = self._pins(key, value)
            else:
                values[key] = tidy_value(key, value)
        return values

    def _buttons(self, items: list[Entry]) -> object:
        typed = self._once_each(self._spelled(items, BUTTON_NAMES, "button"))
        self._knows_all_buttons = len(typed) == len(items)
        pins = {name: tidy_value(name, pin) for name, pin in typed.items()}
        return {name: pin for name, pin in pins.items() if pin is not None}

    def _pins(self, key: str, items: list[Entry]) -> object:
        typed = self._once_each([replace(item, name=f"{key} {pin_name(item.name)}") for item in items])
        return {name.removeprefix(f"{key} "): tidy_value(name, pin) for name, pin in typed.items()}

    def _spelled(self, entries: list[Entry], names: Collection[str], kind: str) -> list[Entry]:
        known = []
        for entry in entries:
            if name := exact_name(entry.name, names):
                known.append(replace(entry, name=name))
            elif kind == "key" and (button := exact_name(entry.name, BUTTON_NAMES)):
                cure = f'all of them go in one line: BUTTONS = {{"{button}": 10, ...}}'
                self.mistakes.append((entry.line, f"{entry.name} is a button, and {cure}"))
            else:
                problem = (
                    f"no {kind} is called {entry.name!r}; the nearest is {nearest_name(entry.name, names)}"
                )
                self.mistakes.append((entry.line, f"{problem} (all: {', '.join(names)})"))
        return known

    def _once_each(self, entries: list[Entry]) -> dict[str, object]:
        values: dict[str, object] = {}
        for entry in entries:
            if entry.name in values:
                problem = (
                    f"{entry.name} is already set on line {self._lines[entry.name]}; remove one of the two"
                )
                self.mistakes.append((entry.line, problem))
            else:
                values[entry.name] = entry.value
                self._lines[entry.name] = entry.line
        return values

    def _locate(self, error: BoardError) -> None:
        lines = [self._lines[name] for name in error.involved if name in self._lines]
        hint = "" if len(lines) == len(error.involved) else " (what the file leaves out has its default)"
        self.mistakes.append((lines[0], f"{error}{hint}{_header_hint(error)}"))

    def lines_to_paste(self) -> list[str]:
        """Free pins for the buttons and the buzzer, where theirs are taken."""
        buttons, buzzer = free_pins(self.board, self._knows_all_buttons)
        lines = []
        if buttons is not None:
            lines += [f"To give the buttons free pins, {self._how_to_set('BUTTONS')}:"]
            lines += [f"BUTTONS = {json.dumps(buttons)}"]
        if buzzer is not None:
            lines += [f"To give the buzzer a free pin, {self._how_to_set('BUZZER')}:"]
            lines += [f"BUZZER = {buzzer}  # None if there is none"]
        return lines

    def _how_to_set(self, key: str) -> str:
        return (
            f"put this in place of {key} on line {self._lines[key]}"
            if key in self._lines
            else "add this line"
        )
