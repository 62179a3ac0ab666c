"""Each command that is given a board file prints its warnings."""

import pytest

from picotris_host.cli import main

STICKING = "Warning: a Pico 2's pull-downs stick"
ONLY_KEYS = "Warning: with no stick and no button for rotate, this build can be played only with keys typed"
RISKY = 'MCU = "pico2"\nBUTTONS_TO = "3v3"\nBUTTONS = {"left": 2, "right": 3}\nLINK = {"tx": 0, "rx": 1}'


@pytest.fixture
def board_file(tmp_path):
    (tmp_path / "mine.py").write_text(RISKY)
    return str(tmp_path / "mine.py")


@pytest.mark.usefixtures("small_game")
@pytest.mark.parametrize("command", ["wiring", "build"])
def test_every_warning_is_printed_once(command, board_file, tmp_path, capsys):
    options = ["--out", str(tmp_path / "out")] if command == "build" else []
    assert main([command, "--board", board_file, *options]) == 0
    printed = "".join(capsys.readouterr())
    assert [printed.count(words) for words in (STICKING, ONLY_KEYS, "never their 3V3")] == [1, 1, 1]
    assert "Add rotate to BUTTONS, or add a JOYSTICK." in printed


def test_play_warns_of_missing_buttons_after_it_has_restored_the_terminal(launch, board_file):
    terminal = launch("play", "--board", board_file)
    terminal.wait_for("twice to play")
    terminal.send("q")
    assert terminal.exit_status() == 0
    after_the_game = terminal.output.rpartition(b"\x1b[?1049l")[2].decode()
    assert (ONLY_KEYS in after_the_game, STICKING in after_the_game) == (True, False)
