from picotris.drivers.active_buzzer import ActiveBuzzer


def test_an_active_buzzer_is_on_for_any_pitch_and_off_for_none():
    levels = []
    buzzer = ActiveBuzzer(levels.append)
    for hz in (440, 2000, 0):
        buzzer.play(hz)
    assert levels == [False, True, True, False]
