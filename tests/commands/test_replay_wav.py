import json
import wave

import pytest
from PIL import Image

from picotris_host.cli import main
from picotris_host.recordings.last_game import last_game_kept
from tests.kit.panels import powered_up
from tests.kit.recordings import SAMPLE, SAMPLE_2
from tests.kit.tunes import ELISE, tones_in

GAME = '0 game {"mode": "zen", "seed": 1}\n'
TWO_AS = "Two:d=4,o=4,b=120:a,a5,p"
GAP = (0, 20)


@pytest.fixture
def heard(tmp_path):
    def replay(text, *arguments):
        (tmp_path / "game.txt").write_text(text)
        assert (
            main(["replay", str(tmp_path / "game.txt"), "--wav", str(tmp_path / "out.wav"), *arguments]) == 0
        )
        return tones_in(tmp_path / "out.wav")

    return replay


def recording(lines, **board):
    return f"picotris recording 2\nboard {json.dumps(board)}\nseed 1\n{GAME}{lines}\n"


@pytest.mark.parametrize("buzzer", [{}, {"BUZZER": None}, {"BUZZER_KIND": "active"}], ids=str)
def test_the_tune_has_its_pitches_and_lengths_and_repeats_whatever_the_buzzer(heard, buzzer):
    tones = heard(recording("1700 end", TUNE=TWO_AS, **buzzer))
    assert tones == [(440, 480), GAP, (880, 480), (0, 520), (440, 200)]


def test_without_a_tune_it_is_korobeiniki(heard):
    assert heard(recording("800 end")) == [(659, 380), GAP, (494, 180), GAP, (523, 180), GAP]


def test_an_effect_sounds_at_its_press_and_a_pause_is_silent(heard):
    lines = "100 rotate\n130 none\n200 pause\n1200 resume\n1700 end"
    tones = heard(recording(lines, TUNE=":o=4,b=120:p,a"))
    assert tones == [(0, 100), (pytest.approx(1760, abs=2), 15), (0, 1385), (440, 200)]


def test_from_and_to_choose_a_part(heard):
    tones = heard(recording("9000 end", TUNE=TWO_AS), "--from", "0.3", "--to", "0.7")
    assert tones == [(440, 180), GAP, (880, 200)]
    assert heard(recording("9000 end"), "--from", "9") == []


@pytest.mark.parametrize("board", ["{}", '{"BUZZER": null}'])
def test_a_recording_of_format_1_has_music_from_its_game_on_though_the_sound_was_off(heard, board):
    head = f'picotris recording 1\nboard {board}\nsettings {{"sound": "off"}}\nseed 7\n'
    (silence, *tones) = heard(head + "100 rotate\n130 none\n200 rotate\n230 none\n5000 end\n")
    assert silence[0] == 0 and silence[1] >= 200
    assert tones[:3] == [(659, 380), GAP, (494, 180)]


def test_with_no_file_it_is_the_last_game(tmp_path, data_folder):
    simulator = powered_up(data_folder, settings={"sound": "off"}, board={"TUNE": ELISE})
    with last_game_kept(simulator, data_folder):
        simulator.start("zen")
        simulator.advance(480)
    assert main(["replay", "--wav", str(tmp_path / "out.wav")]) == 0
    assert tones_in(tmp_path / "out.wav")[:3] == [(659, 220), GAP, (622, 220)]


def test_it_goes_together_with_a_gif_and_the_result(heard, tmp_path, capsys):
    tones = heard(recording("300 end"), "--json", "--gif", str(tmp_path / "out.gif"))
    assert (tones, json.loads(capsys.readouterr().out)["mode"]) == ([(659, 300)], "zen")
    with Image.open(tmp_path / "out.gif") as gif:
        assert gif.format == "GIF"


@pytest.mark.parametrize(("sample", "seconds"), [(SAMPLE, 24.6), (SAMPLE_2, 24.74)], ids=["1", "2"])
def test_a_whole_game_is_as_long_as_its_recording_and_the_header_has_the_files_size(
    tmp_path, sample, seconds
):
    assert main(["replay", str(sample), "--wav", str(tmp_path / "out.wav")]) == 0
    with wave.open(str(tmp_path / "out.wav")) as wav:
        assert wav.getnframes() / wav.getframerate() == seconds
    content = (tmp_path / "out.wav").read_bytes()
    assert int.from_bytes(content[4:8], "little") == len(content) - 8


def test_its_own_file_is_replaced_and_any_other_is_kept_even_a_wav(heard, tmp_path):
    with wave.open(str(tmp_path / "out.wav"), "wb") as wav:
        wav.setparams((1, 2, 48_000, 0, "NONE", ""))
        wav.writeframes(b"my voice")
    for _ in range(2):
        heard(recording("100 end"))
    assert sorted(path.name for path in tmp_path.glob("out*")) == ["out.wav", "out.wav.old1"]
    assert (tmp_path / "out.wav.old1").read_bytes().endswith(b"my voice")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--wav", "out.wav", "--gif", "out.gif"], "a WAV lasts 30 minutes at most; choose a part"),
        (["--wav", "game.txt", "--to", "1"], "the recording itself"),
        (["--wav", "out", "--gif", "./out", "--to", "1"], "give each its own name"),
        (["--wav", ".", "--gif", "out.gif", "--to", "1"], "it is a folder"),
    ],
)
def test_what_cannot_work_is_refused_before_any_file_is_written(
    tmp_path, monkeypatch, capsys, arguments, words
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.txt").write_text(recording("1800001 end"))
    assert main(["replay", "game.txt", *arguments]) == 1
    assert words in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["game.txt"]
