import json
import random
import subprocess
import sys

import pytest

from picotris.storage.settings import SETTINGS_FILE, panel_name
from picotris_host.board_file import load_board
from picotris_host.recordings import recorder
from picotris_host.recordings.playback import Playback
from picotris_host.recordings.reading import MAX_MS, read_recording
from picotris_host.recordings.recorder import Recorder
from picotris_host.sim.power_up import PowerUp, settings_in
from picotris_host.sim.wired_as import wired_as


def recorded(folder, board, held=(), wiring=None):
    power_up = PowerUp(board, settings_in(folder, board), 11, held, wiring)
    simulator = power_up.simulator(folder)
    return simulator, Recorder(folder / "game.txt", power_up, simulator)


@pytest.mark.parametrize(
    ("name", "mode", "held", "wiring"),
    [
        ("pico_8x32", "classic", (), None),
        ("pico_16x16", "zen", ("rotate",), "shuffled,4"),
        ("pico_16x32", "zen", (), "generic,snake"),
    ],
)
def test_a_replay_shows_the_pictures_that_the_player_saw(tmp_path, name, mode, held, wiring):
    board = load_board(name)
    set_up = {"for": panel_name(board), "modules": [[tile, 3] for tile in range(board.modules)]}
    settings = {"version": 1, "mode": mode, "repeat_rate_ms": 0, "double_tap": True, "wiring": set_up}
    (tmp_path / SETTINGS_FILE).write_text(json.dumps(settings))
    simulator, writer = recorded(tmp_path, board, held, wiring and wired_as(wiring, board))
    dice = random.Random(name)
    seen = {}
    for _ in range(200):
        simulator.set_buttons(simulator.buttons ^ 1 << dice.choice([0, 1, 2, 2, 3, 4, 5, 6]))
        seen[simulator.time_ms] = simulator.picture()
        simulator.advance(dice.choice([0, 7, 45, 200]))
    writer.close()

    recording = read_recording(tmp_path / "game.txt")
    with recording.scratch_simulator() as again:
        playback = Playback(recording, again)
        for time_ms, picture in seen.items():
            playback.advance(time_ms - again.time_ms)
            assert again.picture() == picture
        playback.advance(10_000)
        assert playback.finished and again.time_ms == simulator.time_ms
    assert len(set(seen.values())) > 20


def test_past_the_time_limit_it_ends_the_file_so_that_it_still_reads(tmp_path):
    simulator, writer = recorded(tmp_path, load_board("pico_8x32"))
    simulator.tap("left")
    simulator.time_ms = MAX_MS + 1
    simulator.tap("right")
    writer.close()
    recording = read_recording(tmp_path / "game.txt")
    assert (len(recording.changes), recording.duration_ms, recording.cut_short) == (2, MAX_MS, False)
    assert "greatest length" in writer.problem


def test_past_the_size_limit_it_ends_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "_MAX_BYTES", 700)
    simulator, writer = recorded(tmp_path, load_board("pico_8x32"))
    simulator.tap(*["left"] * 50)
    writer.close()
    assert (tmp_path / "game.txt").stat().st_size < 730
    assert not read_recording(tmp_path / "game.txt").cut_short


FILL_THE_DISK = """
import resource, sys
from pathlib import Path
from picotris.config import Board
from picotris_host.sim.power_up import PowerUp
from picotris_host.recordings.recorder import Recorder

resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
power_up = PowerUp(Board({}), {}, 1, (), None)
with power_up.scratch_simulator() as simulator:
    recorder = Recorder(Path(sys.argv[1]), power_up, simulator)
    simulator.tap(*["left"] * 50)
    recorder.close()
print(simulator.time_ms, recorder.problem)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="limits a file's size as only Unix can")
def test_when_the_file_can_grow_no_more_play_goes_on_and_what_was_written_plays(tmp_path):
    path = tmp_path / "game.txt"
    output = subprocess.check_output([sys.executable, "-Bc", FILL_THE_DISK, path], text=True)
    assert output == "5000 File too large\n"
    recording = read_recording(path)
    assert recording.cut_short and len(recording.changes) > 10
