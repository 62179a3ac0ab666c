import pytest

from picotris.config import check_board
from picotris_host.sim.simulator import Simulator
from picotris_host.terminal.key_map import DEFAULT_KEYS
from picotris_host.terminal.sidebar import sidebar

THREE_BUTTONS = {"BUTTONS": {"left": 2, "right": 3, "rotate": 4}}
TO_SETTINGS = ["rotate", *["right"] * 6, "rotate"]
TO_RESULT = ["rotate", "rotate", "start", "left", "rotate"]


def text_of(simulator):
    return " ".join(" ".join(sidebar(simulator, "PICOTRIS", keys=DEFAULT_KEYS, reports_release=True)).split())


@pytest.mark.parametrize(
    ("mode", "shown"),
    [("sprint", "Lines 0 Time 0:01.23 left"), ("ultra", "Time left 1:58.77"), ("marathon", "Lines 0 left")],
)
def test_a_race_has_a_clock_that_stands_still_in_a_pause(tmp_path, mode, shown):
    simulator = Simulator(check_board({}), tmp_path, edition="latest")
    simulator.start(mode)
    simulator.advance(1230)
    assert shown in text_of(simulator)
    simulator.tap("start")
    assert shown in text_of(simulator)


def test_the_clock_waits_for_the_countdown(tmp_path):
    simulator = Simulator(check_board({}), tmp_path, edition="latest")
    simulator.runtime.settings.choose("countdown", True)
    simulator.start("sprint")
    simulator.advance(1000)
    assert "Time 0:00.00" in text_of(simulator) and "Get ready" in text_of(simulator)
    simulator.advance(1000)
    assert "Time 0:00.20" in text_of(simulator) and "Get ready" not in text_of(simulator)


@pytest.mark.parametrize(
    ("values", "taps", "hint"),
    [
        ({}, ["rotate"], "← → choose, ↑ confirms, and ↓ goes back."),
        ({}, TO_RESULT, "↑ plays again, ← → turn the page, and ↓ goes to the menu."),
        ({}, [*TO_SETTINGS, "rotate"], "← → change it, and ↑ confirms."),
        (THREE_BUTTONS, ["rotate"], "← → choose, ↑ confirms, and Esc goes back."),
        (THREE_BUTTONS, ["rotate", "left"], "↑ goes back, and ← → choose."),
        (THREE_BUTTONS, ["rotate", "rotate"], "Hold ↑ to fall faster."),
    ],
)
def test_the_whole_hint_fits_the_screen_and_the_board(tmp_path, values, taps, hint):
    simulator = Simulator(check_board(values), tmp_path, edition="latest")
    simulator.tap(*taps)
    assert text_of(simulator).endswith(hint)


def test_only_a_mode_with_a_saved_game_says_that_it_continues(tmp_path):
    Simulator(check_board({}), tmp_path, edition="latest").tap("rotate", "rotate", "start")
    simulator = Simulator(check_board({}), tmp_path, edition="latest")
    simulator.tap("rotate")
    assert text_of(simulator).endswith("↑ continues your saved game. ← → choose, and ↓ goes back.")
    simulator.tap("right")
    assert "continues" not in text_of(simulator)


@pytest.mark.parametrize(
    ("values", "keys"),
    [
        ({"JOYSTICK": {"x": 26, "y": 27}, "BUTTONS": {}}, "rotate ↑ w 8 down ↓ s 5 pause, back Esc"),
        ({"BUTTONS": {}}, "hold c rotate back z start Enter p"),
    ],
    ids=["a stick", "no buttons"],
)
def test_controls_that_are_no_push_buttons_have_keys_too(tmp_path, values, keys):
    assert keys in text_of(Simulator(check_board(values), tmp_path, edition="latest"))


def test_a_screen_that_is_not_about_the_last_game_shows_none_of_its_figures(tmp_path):
    simulator = Simulator(check_board({}), tmp_path, edition="latest")
    simulator.start("dig")
    simulator.tap("drop", "start", "left", "rotate")
    assert "Rows to dig 18" in text_of(simulator)
    simulator.tap("down", "left", "rotate")
    assert (simulator.screen, "Score - Level - Lines - left" in text_of(simulator)) == ("versus", True)
