"""Board files: finding them, forgiving how they were typed, and writing them out for the Pico."""

import difflib
import json
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from picotris import config
from picotris.config import Board, BoardError
from picotris_host.board_syntax import MAX_BYTES, BoardFileError, Entry, read_entries
from picotris_host.errors import UserError
from picotris_host.resources import package_folder

DEFAULT_BOARD = "pico_8x32"
HEADER = "# Picotris board file: what is connected where. Restart the Pico after a change."

_WORDS: dict[str, tuple[str, ...]] = {
    "MODULE": config.MODULES,
    "CHAIN": config.CHAINS,
    "BUTTONS_TO": config.RAILS,
}
# What the panel's connector and other projects call these, which no likeness of spelling would find.
_MEANT = {"din": "mosi", "clk": "sck", "load": "cs", "piezo": "buzzer", "up": "rotate", "pause": "start"}
_SYNONYMS = {"ground": "gnd", "33v": "3v3"}


def shipped_boards() -> dict[str, Path]:
    """The files of the boards that can be asked for by name, smallest panel first."""
    paths = package_folder("picotris_boards").glob("[!_.]*.py")
    return {path.stem: path for path in sorted(paths, key=lambda path: (len(path.stem), path.stem))}


def load_board(name_or_path: str) -> Board:
    shipped = shipped_boards()
    path = shipped.get(name_or_path.lower(), Path(name_or_path))
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(
            f"cannot read the board {name_or_path!r}: {error.strerror}. "
            f"Give the path of a board file, or one of {', '.join(shipped)}."
        ) from None
    return parse_board(data, name_or_path)


def parse_board(data: bytes, source: str) -> Board:
    """`source` names the file in messages."""
    entries = _by_name(read_entries(data, source), config.DEFAULTS, "key", source)
    values = {key: _tidy(key, entry.value) for key, entry in entries.items()}
    if "BUTTONS" in entries and isinstance(items := entries["BUTTONS"].value, list):
        buttons = _by_name(items, config.BUTTON_NAMES, "button", source)
        pins = {name: _tidy(name, entry.value) for name, entry in buttons.items()}
        values["BUTTONS"] = {name: pin for name, pin in pins.items() if pin is not None}
        entries |= buttons
    try:
        return Board(values)
    except BoardError as error:
        line = next(entries[name].line for name in error.involved if name in entries)
        hint = "" if set(error.involved) <= set(entries) else " (what the file leaves out has its default)"
        raise BoardFileError(source, line, f"{error}{hint}") from None


def board_text(board: Board) -> str:
    """The board as `board.py` on the Pico, with every key spelled as the firmware wants it."""
    values = board.values | {"BUTTONS": board.buttons}
    lines = [f"{key} = {'None' if value is None else json.dumps(value)}" for key, value in values.items()]
    return "\n".join([HEADER, *lines, ""])


def _by_name(entries: Iterable[Entry], names: Collection[str], kind: str, source: str) -> dict[str, Entry]:
    spellings = {_squashed(name): name for name in names}
    found: dict[str, Entry] = {}
    for entry in entries:
        name = spellings.get(_squashed(entry.name))
        if name is None:
            typed = _squashed(entry.name)
            [nearest] = difflib.get_close_matches(_MEANT.get(typed, typed), spellings, n=1, cutoff=0)
            problem = f"no {kind} is called {entry.name!r}; the nearest is {spellings[nearest]}"
            raise BoardFileError(source, entry.line, f"{problem} (all: {', '.join(names)})")
        if name in found:
            problem = f"{name} is already set on line {found[name].line}; remove one of the two"
            raise BoardFileError(source, entry.line, problem)
        found[name] = entry
    return found


def _tidy(name: str, value: object) -> object:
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
        return re.sub(r"\s*[x*\u00d7]\s*", "x", text)
    if name in _WORDS:
        spellings = _SYNONYMS | {_squashed(word): word for word in _WORDS[name]}
        return spellings.get(_squashed(text), value)
    number = re.fullmatch(r"(?:gp(?:io)?[ _-]?)?([0-9]+)", text)
    return int(number[1]) if number else value


def _squashed(word: str) -> str:
    return re.sub(r"[\s_.-]", "", word.lower())
