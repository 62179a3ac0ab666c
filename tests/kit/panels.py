"""Driving a simulator to a screen, and reading what its panel shows."""

import itertools
import json

from picotris.config import check_board
from picotris.storage.settings import SETTINGS_FILE
from picotris_host.sim.simulator import Simulator
from tests.kit.sheets import FONT, ICONS, columns, spelt

FOUR_BUTTONS = {"left": 2, "right": 3, "rotate": 4, "down": 5}
THREE_BUTTONS = {"left": 2, "right": 3, "rotate": 4}
MAIN_MENU = ("marathon", "sprint", "ultra", "zen", "classic", "records", "settings", "help", "dig", "versus")
SETTINGS_MENU = (
    *("start_level", "brightness", "ghost", "repeat_delay_ms", "repeat_rate_ms", "double_tap"),
    *("sound", "sleep_minutes", "setup", "button_test", "reset", "countdown", "soft_drop", "erase"),
)


def powered_up(folder, size="8x32", settings=None, board=None, is_new=False, **options):
    """As in the terminal, every button counts as there; unless the build `is_new`."""
    if settings:
        (folder / SETTINGS_FILE).write_text(json.dumps({"version": 1, **settings}))
    simulator = Simulator(check_board({"SIZE": size, **(board or {})}), folder, edition="latest", **options)
    if not is_new:
        simulator.count_all_buttons_as_there()
    return simulator


def playing(folder, size="8x32", board=None, seed=0, **settings):
    """At the very moment of the first piece."""
    simulator = powered_up(folder, size, settings, board, seed=seed)
    simulator.tap("rotate")
    simulator.press("rotate")
    simulator.release("rotate")
    simulator.advance(60)
    assert simulator.screen == "play"
    return simulator


def open_item(simulator, name):
    """From the welcome screen."""
    simulator.tap("rotate")
    while simulator.app.screen.index != MAIN_MENU.index(name):
        simulator.tap("right")
    simulator.tap("rotate")


def open_setting(simulator, name):
    open_item(simulator, "settings")
    simulator.tap(*["right"] * SETTINGS_MENU.index(name), "rotate")


def top_out(simulator):
    while not simulator.game.over:
        simulator.tap("drop")


def part(simulator, left, top, width, height):
    return "\n".join(row[left : left + width] for row in simulator.picture().split()[top : top + height])


def well(simulator):
    layout = simulator.board.layout
    return part(simulator, layout.well_left, layout.well_top, *layout.well)


def well_cells(simulator):
    return {(x, y) for y, row in enumerate(well(simulator).split()) for x, c in enumerate(row) if c == "#"}


def shows_icon(simulator, name):
    left = (simulator.board.width - 8) // 2
    return any(
        columns(part(simulator, left, top, 8, 7)) == ICONS[name]
        for top in (0, 1, 3)[: simulator.board.height // 8]
    )


def says(simulator, *phrases, frames=250, tops=None):
    """Watch the text scroll by, and tell whether each phrase was there whole."""
    width, height = simulator.board.width, simulator.board.height
    seen = dict.fromkeys(tops or (top for top in (1, 5, 8, 9, 10, 13, 14) if top + 5 <= height), b"")
    for _ in range(frames):
        rows = simulator.picture().split()
        for top, before in seen.items():
            window = columns(" ".join(rows[top : top + 5]))
            if before[1 - width :] == window[:-1]:
                seen[top] += window[-1:]
            elif before[-width:] != window:
                seen[top] += b"\xff" + window
        if all(any(spelt(phrase) in line for line in seen.values()) for phrase in phrases):
            return True
        simulator.advance(60)
    return False


_FIGURES = {FONT[letter]: letter for letter in "0123456789:.-FX"} | {
    columns(".######. #......# #.#....# #......# .######."): "off",
    columns(".######. ######## #####.## ######## .######."): "on",
    columns("#...# .#.#. ..#.. .#.#. #...#"): "no",
    columns("......# .....#. #...#.. .#.#... ..#...."): "yes",
}


def figure(simulator):
    """The rows of digits that stand lowest on the panel, with a space between each two."""
    rows = simulator.picture().split()[:-1]  # the bottom row has the place in the menu
    bottom = max((y for y, row in enumerate(rows) if "#" in row), default=0)
    lines = []
    for top in range(bottom - 4, -1, -6):
        glyphs = [glyph for glyph in columns(" ".join(rows[top : top + 5])).split(b"\0") if glyph]
        if not glyphs or any(glyph not in _FIGURES for glyph in glyphs) or (top and "#" in rows[top - 1]):
            break
        lines.insert(0, "".join(_FIGURES[glyph] for glyph in glyphs))
    return " ".join(lines)


def figures(simulator, ms):
    """Each figure that stands for half a second or more."""
    seen = []
    for _ in range(ms // 60):
        seen.append(figure(simulator))
        simulator.advance(60)
    return [text for text, frames in itertools.groupby(seen) if text and len(list(frames)) > 8]


def reads(simulator, ms=9000):
    """All the digits that are shown, page after page."""
    return "".join(figures(simulator, ms)).replace(" ", "").replace(":", "").replace(".", "")
