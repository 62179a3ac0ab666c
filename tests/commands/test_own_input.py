"""No command writes its result over a file that it reads."""

import os
import shutil

import pytest

from picotris_host import board_file
from picotris_host.cli import main
from tests.kit.recordings import SAMPLE

pytestmark = pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege on Windows")


@pytest.mark.parametrize("output", ["input", "folder/../input", "soft", "hard"])
@pytest.mark.parametrize(
    "command",
    [
        "build --board input --uf2",
        "build --micropython input --uf2",
        "wiring --board input --svg",
        "play --board input --record",
        "replay input --gif",
    ],
)
def test_the_input_is_refused_as_the_output_under_any_name(
    request, tmp_path, monkeypatch, capsys, command, output
):
    monkeypatch.chdir(tmp_path)
    content = SAMPLE.read_bytes() if command.startswith("replay") else b"CS = 13\n"
    if "--micropython" in command:
        content = request.getfixturevalue("micropython_image").read_bytes()
    (tmp_path / "input").write_bytes(content)
    os.mkdir("folder")
    os.symlink("input", "soft")
    os.link("input", "hard")
    assert main([*command.split(), output]) == 1
    assert "itself; give --" in capsys.readouterr().err
    assert (tmp_path / output).read_bytes() == content


@pytest.mark.parametrize("command", ["build --uf2", "wiring --svg", "play --record"])
def test_a_board_that_was_given_by_name_is_not_overwritten(tmp_path, monkeypatch, capsys, command):
    original = board_file.shipped_boards()["pico_8x32"]
    shipped = shutil.copy(original, tmp_path)
    monkeypatch.setattr(board_file, "package_folder", lambda package: tmp_path)
    assert main([*command.split(), shipped]) == 1
    assert "is a board file or a program" in capsys.readouterr().err
    assert (tmp_path / original.name).read_bytes() == original.read_bytes()
