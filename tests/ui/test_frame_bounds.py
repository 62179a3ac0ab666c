"""Viper checks no bounds, so a pixel outside the frame would land in someone else's memory."""

import pytest

from picotris.config import SIZES
from picotris.ui.drawing import Icons, canvas
from picotris.ui.view import game_view
from tests.kit.firmware import SCREEN_NAMES
from tests.kit.games import MODES
from tests.kit.links import choose_versus, linked_pair
from tests.kit.panels import open_item, open_setting, powered_up, top_out
from tests.kit.planned_play import play_piece


class CheckedRows:
    """CPython refuses an index that is too large, but not a negative one, nor a pixel right of the panel."""

    def __init__(self, buffer, width):
        self._rows = memoryview(buffer).cast("H")
        self._width = width

    def __getitem__(self, y):
        assert y >= 0
        return self._rows[y]

    def __setitem__(self, y, row):
        assert y >= 0 and 0 <= row < 1 << self._width
        self._rows[y] = row


@pytest.mark.parametrize("size", SIZES)
def test_no_screen_draws_outside_the_frame(tmp_path, monkeypatch, size):
    for module in (canvas, game_view):
        monkeypatch.setattr(module, "ptr16", lambda buffer: CheckedRows(buffer, int(size.partition("x")[0])))
    simulator = powered_up(tmp_path, size, {"countdown": True}, {"JOYSTICK": {"x": 26, "y": 27}})
    shown = set()

    def browse(presses, ms=1500):
        for _ in range(presses):
            shown.add(simulator.screen)
            simulator.advance(ms)
            simulator.tap("right")

    simulator.app.notify(Icons.CROSS, b"OOPS")
    shown.add(simulator.screen)
    simulator.advance(17_000)
    browse(12)
    for mode in MODES:
        simulator.start(mode.name)
        browse(1, 2000)
        simulator.game.lines = 9
        for _ in range(8):
            play_piece(simulator)
        simulator.game.score = 999_999_999
        simulator.tap("start")
        browse(simulator.app.screen.count, 4000)
        if not mode.empties_full_well:
            simulator.tap("rotate")
            top_out(simulator)
            browse(9)
            simulator.press("rotate")
            shown.add(simulator.screen)
            simulator.release("rotate")
    for opener, name in [(open_item, name) for name in ("records", "help", "settings")] + [
        (open_setting, name) for name in ("repeat_delay_ms", "tools", "erase", "button_test", "setup")
    ]:
        simulator = powered_up(tmp_path, size)
        opener(simulator, name)
        browse(15, 900)
    simulator.tap(*["rotate"] * 16)
    simulator = powered_up(tmp_path, size)
    open_item(simulator, "records", "marathon")
    browse(2, 6000)
    simulator, friend, cable = linked_pair(tmp_path, (size, size))
    choose_versus(simulator)
    browse(1, 12_000)
    choose_versus(friend)
    cable.plugged = False
    browse(2)
    assert shown >= set(SCREEN_NAMES)
