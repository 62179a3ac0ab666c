"""Additions that are near the recipes, and that a reader of them is likely to try."""

import copy

from picotris.edition import CURRENT
from picotris.game.modes import Mode
from picotris.menus import Setting
from picotris.ui.drawing import Icons
from picotris_host.board_file import load_board
from picotris_host.sim.simulator import Simulator
from tests.kit.panels import open_setting, says


def test_a_race_with_a_time_limit_is_lost_when_the_time_is_up(tmp_path):
    simulator = Simulator(load_board("pico_8x32"), tmp_path, edition="latest")
    spec = simulator.app.context.next_spec(Mode("sprint", line_goal=40, time_limit_ms=2000))
    simulator.play(spec.new_round())
    simulator.advance(3000)
    assert (simulator.screen, simulator.game.reached_goal(), simulator.round.place) == ("result", False, 0)


def test_a_setting_whose_choices_are_words_shows_them(tmp_path):
    edition, setting = copy.copy(CURRENT), Setting("tint", Icons.STAR, "tint", ("red", "blue"), "red")
    edition.settings_menu = (*CURRENT.settings_menu, setting)
    edition.settings = CURRENT.settings | {"tint": setting}
    simulator = Simulator(load_board("pico_16x32"), tmp_path, edition=edition)
    open_setting(simulator, "tint")
    assert says(simulator, "RED")
    simulator.tap("right")
    assert says(simulator, "BLUE")
