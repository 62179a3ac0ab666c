import pytest

from picotris.ui import sound
from tests.kit.games import arrange
from tests.kit.panels import playing, powered_up, top_out


def heard(simulator, ms):
    tones = [simulator.piezo.tone_hz]
    for _ in range(ms):
        simulator.advance(1)
        if simulator.piezo.tone_hz != tones[-1]:
            tones.append(simulator.piezo.tone_hz)
    return tuple(hz for hz in tones if hz)


@pytest.mark.parametrize(
    ("text", "lines", "button", "effect"),
    [
        ("", 0, "rotate", sound.TURN),
        ("", 0, "drop", sound.LOCK),
        ("#....... oooo####", 0, "drop", sound.CLEAR),
        ("#....... oooo####", 9, "drop", sound.LEVEL),
        ("o####### " * 4, 0, "drop", sound.FANFARE),
        ("oo...... oo...... " + "#....... " * 24, 0, "drop", sound.GAME_OVER),
    ],
)
def test_each_event_has_its_effect_and_then_silence(tmp_path, text, lines, button, effect):
    simulator = playing(tmp_path)
    arrange(simulator.game, text)
    simulator.game.lines = lines
    simulator.press(button)
    assert heard(simulator, 1100) == effect[::2]
    assert simulator.piezo.tone_hz == 0


def test_a_turn_does_not_cut_off_the_fanfare(tmp_path):
    simulator = playing(tmp_path)
    arrange(simulator.game, "o####### " * 4)
    simulator.tap("drop")
    simulator.advance(210)
    simulator.press("rotate")
    simulator.advance(100)
    assert simulator.piezo.tone_hz == sound.FANFARE[-2]


def test_the_music_is_korobeiniki_again_and_again(tmp_path):
    simulator = playing(tmp_path, sound="music")
    first_bars = (659, 494, 523, 587, 523, 494, 440, 440, 523, 659, 587, 523)
    assert heard(simulator, 3150) == first_bars
    simulator.advance(9 * 1600 - 3150)
    assert heard(simulator, 3100) == first_bars


def test_off_is_silent(tmp_path):
    simulator = playing(tmp_path, sound="off")
    simulator.press("rotate", "drop")
    assert heard(simulator, 500) == ()


def test_the_music_stops_for_a_pause_and_goes_on_after_it(tmp_path):
    simulator = playing(tmp_path, sound="music")
    simulator.advance(450)
    simulator.press("start")
    assert heard(simulator, 2000) == ()
    simulator.press("rotate")
    assert heard(simulator, 200) == (494, 523)


def test_the_music_ends_with_the_game(tmp_path):
    simulator = playing(tmp_path, sound="music")
    top_out(simulator)
    simulator.advance(1000)
    assert heard(simulator, 2000) == ()


@pytest.mark.parametrize(("buzzer", "items"), [(15, 11), (None, 10)])
def test_a_board_without_a_piezo_has_no_sound_setting(tmp_path, buzzer, items):
    simulator = powered_up(tmp_path, board={"BUZZER": buzzer})
    simulator.tap("rotate", "left", "left", "rotate")
    assert simulator.app.screen.count == items
