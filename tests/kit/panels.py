"""Driving a simulator to a screen, and reading what its panel shows."""

import json

from picotris.config import Board
from picotris.storage.settings import SETTINGS_FILE
from picotris_host.sim.simulator import Simulator
from tests.kit.sheets import ICONS, columns, spelt

FOUR_BUTTONS = {"left": 2, "right": 3, "rotate": 4, "down": 5}
MAIN_MENU = ("marathon", "sprint", "ultra", "zen", "classic", "records", "settings", "help")
SETTINGS_MENU = (
    *("start_level", "brightness", "ghost", "repeat_delay_ms", "repeat_rate_ms", "double_tap"),
    *("sound", "sleep_minutes", "setup", "button_test", "reset"),
)


def powered_up(folder, size="8x32", settings=None, board=None, **options):
    if settings:
        (folder / SETTINGS_FILE).write_text(json.dumps({"version": 1, **settings}))
    return Simulator(Board({"SIZE": size, **(board or {})}), folder, **options)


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
    while MAIN_MENU[simulator.app.screen.index] != name:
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
    top = 3 if simulator.board.height > 16 else 0
    return columns(part(simulator, (simulator.board.width - 8) // 2, top, 8, 7)) == ICONS[name]


def says(simulator, *phrases, frames=250, tops=None):
    """Watch the lines of text scroll by, and tell whether each phrase was there whole."""
    width = simulator.board.width
    seen = dict.fromkeys(tops or ((14, 22) if simulator.board.height > 16 else (9,)), b"")
    for _ in range(frames):
        for top, before in seen.items():
            window = columns(part(simulator, 0, top, width, 5))
            if before[1 - width :] == window[:-1]:
                seen[top] += window[-1:]
            elif before[-width:] != window:
                seen[top] += b"\xff" + window
        if all(any(spelt(phrase) in line for line in seen.values()) for phrase in phrases):
            return True
        simulator.advance(60)
    return False
