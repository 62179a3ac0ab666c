"""The text beside the panel: the score, a clock, the keys, and a hint."""

import textwrap
from collections.abc import Sequence

from picotris.board import Board
from picotris.engine.game import Game
from picotris.game.dig import DigGame
from picotris.versus.game import VersusGame
from picotris_host.common.text import clock
from picotris_host.sim.results import OUTCOMES
from picotris_host.sim.simulator import Simulator
from picotris_host.terminal.hints import hint
from picotris_host.terminal.key_map import KeyMap, sign_of
from picotris_host.terminal.keyboard import bindings
from picotris_host.terminal.layout import TEXT_COLUMNS

_LABEL_COLUMNS = 13
_GAME_SCREENS = ("play", "pause", "waiting", "result", "attract")
_HINT_ROWS = 3
_NO_RELEASE_NOTE = "(no key release reported)"


def sidebar(
    simulator: Simulator, title: str, keys: KeyMap | None, reports_release: bool, controls: Sequence[str] = ()
) -> list[str]:
    """Always as many lines, so that nothing moves when the screen changes.

    There are no `keys` in the demo or a replay. `controls` are a replay's.
    """
    game = simulator.game if simulator.screen in _GAME_SCREENS else None
    counts = (game.score, game.level, game.lines) if game else ("-",) * 3
    lines = [title, ""]
    lines += [row(label, count) for label, count in zip(("Score", "Level", "Lines"), counts, strict=True)]
    lines += [_time_row(simulator) if game else "", _garbage_row(game)]
    if not keys:
        return [*lines, *controls, row("quit", "q")]
    lines += _key_rows(simulator.board, keys)
    hint_rows = textwrap.wrap(hint(simulator, keys), TEXT_COLUMNS) + [""] * _HINT_ROWS
    note = "" if reports_release else _NO_RELEASE_NOTE
    return [*lines, note, *hint_rows[:_HINT_ROWS]]


def row(label: str, value: object) -> str:
    return f"{label:{_LABEL_COLUMNS}}{value}"


def _key_rows(board: Board, keys: KeyMap) -> list[str]:
    """A button that has taken `n` or `q` leaves that key no other job."""
    rows = [row(binding.label, _listed(binding.keys)) for binding in bindings(board, keys) if binding.keys]
    rows.append(row("pause, back", "Esc"))
    if "n" not in keys.chosen:
        rows.append(row("new game", "n"))
    return [*rows, row("quit", "Ctrl-C" if "q" in keys.chosen else "q  Ctrl-C")]


def _listed(keys: tuple[str, ...]) -> str:
    """As many as there is room for."""
    room = TEXT_COLUMNS - _LABEL_COLUMNS
    text = "  ".join(map(sign_of, keys))
    return text if len(text) <= room else textwrap.shorten(text, room, placeholder=" …")


def _garbage_row(game: Game | None) -> str:
    if isinstance(game, DigGame):
        return row("Rows to dig", game.rows_left)
    if isinstance(game, VersusGame):
        return row("Match", OUTCOMES[game.outcome]) if game.outcome else row("Rows waiting", game.waiting)
    return ""


def _time_row(simulator: Simulator) -> str:
    round_ = simulator.round
    if not round_ or not (round_.spec.mode.line_goal or round_.spec.mode.time_limit_ms):
        return ""
    is_running = simulator.screen == "play" and not (round_.finished or round_.countdown_ms)
    time_ms = round_.game.time_ms + (simulator.app.behind_ms() if is_running else 0)
    limit_ms = round_.spec.mode.time_limit_ms
    return row("Time left", clock(limit_ms - time_ms)) if limit_ms else row("Time", clock(time_ms))
