"""The example at the top of docs/tunes.md runs as it is written."""

import re
import shlex
from pathlib import Path

from picotris_host.cli import main
from tests.kit.tunes import tones_in

PAGE = Path(__file__).parents[2] / "docs" / "tunes.md"


def test_its_board_file_and_its_commands_give_a_wav_of_the_ode_to_joy(tmp_path, monkeypatch):
    board, commands, *_ = re.findall(r"^```\w+\n(.*?)^```", PAGE.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    monkeypatch.chdir(tmp_path)
    Path("my_board.py").write_text(board)
    for command in commands.splitlines():
        assert main([*shlex.split(command)[1:], *(["--seed", "1"] if " demo --" in command else [])]) == 0
    # A stretch in which an effect cuts into a note has no one pitch, but each of these is heard alone too.
    assert {523, 587, 659, 698, 784} <= {hz for hz, _ in tones_in("tune.wav")}
