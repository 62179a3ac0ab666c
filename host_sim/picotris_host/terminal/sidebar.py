"""The text beside the panel: the score, the keys, and a hint."""

import textwrap

from picotris_host.sim.simulator import Simulator
from picotris_host.terminal.keyboard import bindings
from picotris_host.terminal.layout import TEXT_COLUMNS

_KEY_SIGNS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "space": "Space", "enter": "Enter"}
_MENU_HINT = "← → choose, ↑ confirms, and ↓ goes back."
_PAGES_HINT = "← → turn the page, and ↓ goes back."
_HINTS = {
    "welcome": "Press ↑ twice to play.",
    "menu": _MENU_HINT,
    "settings": _MENU_HINT,
    "pause": f"Paused. {_MENU_HINT}",
    "result": "↑ plays again, and ↓ goes to the menu.",
    "setup": "← → turn the F upright, or mark its place. ↑ OK, ↓ back.",
    "help": _PAGES_HINT,
    "records": _PAGES_HINT,
    "button_test": "Press each key. It ends when you stop.",
    "attract": "It is playing by itself. Any button stops it.",
}
_ASLEEP_HINT = "Asleep. Any button wakes it."
_HINT_ROWS = 2
_NO_RELEASE_NOTE = "(no key release reported)"


def sidebar(simulator: Simulator, title: str, playable: bool, reports_release: bool) -> list[str]:
    """Always as many lines, so that nothing moves when the screen changes."""
    game = None if simulator.screen in ("welcome", "menu") else simulator.game
    counts = (game.score, game.level, game.lines) if game else ("-",) * 3
    lines = [title, ""]
    lines += [_row(label, count) for label, count in zip(("Score", "Level", "Lines"), counts, strict=True)]
    lines.append("")
    if not playable:
        return [*lines, _row("quit", "q")]
    for binding in bindings(simulator.board):
        lines.append(_row(binding.label, "  ".join(_KEY_SIGNS.get(key, key) for key in binding.keys)))
    hint = _ASLEEP_HINT if simulator.app.asleep else _HINTS.get(simulator.screen, "")
    hint_rows = textwrap.wrap(hint, TEXT_COLUMNS) + [""] * _HINT_ROWS
    note = "" if reports_release else _NO_RELEASE_NOTE
    return [*lines, _row("quit", "q"), note, *hint_rows[:_HINT_ROWS]]


def _row(label: str, value: object) -> str:
    return f"{label:13}{value}"
