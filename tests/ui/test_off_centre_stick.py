"""The button test, with a stick that is fed from 5 V and so rests at 2.5 V."""

from picotris.drivers.stick import Stick
from tests.kit.panels import open_setting, powered_up, says

AT_2_5_VOLTS, MIDDLE = 49_648, 32_768


def rest(stick):
    for _ in range(30):
        stick.poll(4)


def test_the_button_test_names_the_cause_in_full_and_goes_on_when_it_is_mended(tmp_path):
    reading = AT_2_5_VOLTS
    simulator = powered_up(tmp_path, "8x8", board={"JOYSTICK": {"x": 26, "y": 27}})
    simulator.app.context.stick = stick = Stick(lambda: reading, lambda: reading, 0, lambda: 0)
    rest(stick)
    open_setting(simulator, "button_test")
    assert says(simulator, "STICK OFF CENTRE. WIRE ITS +5V TO 3V3")
    reading = MIDDLE
    rest(stick)
    assert says(simulator, "HOLD STICK LEFT")


def test_a_stick_that_has_found_its_centre_may_be_held_aside():
    reading = MIDDLE
    stick = Stick(lambda: reading, lambda: MIDDLE, 0, lambda: 0)
    rest(stick)
    reading = 0
    for _ in range(30):
        rest(stick)
    assert (stick.held, stick.problem) == (1, b"")


def test_the_button_test_still_knows_the_stick_after_a_crash(tmp_path):
    simulator = powered_up(tmp_path, board={"JOYSTICK": {"x": 26, "y": 27}}, recovers=True)
    simulator.app.context.stick = stick = Stick(lambda: AT_2_5_VOLTS, lambda: AT_2_5_VOLTS, 0, lambda: 0)
    rest(stick)
    simulator.app.screen.draw = lambda: 1 // 0
    simulator.advance(5000)
    open_setting(simulator, "button_test")
    assert len(simulator.crashes) == 1 and says(simulator, "STICK OFF CENTRE")
