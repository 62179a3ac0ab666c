import errno
import os
from pathlib import Path

import pytest

from picotris_host.cli import main
from picotris_host.common.errors import UserError
from picotris_host.common.output import write_whole


def test_a_full_disk_leaves_the_older_file_and_no_half_of_the_new_one(tmp_path, monkeypatch):
    def write_half(path, content):
        path.write_text("ne")
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "game.uf2").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(UserError, match=r"game\.uf2: No space left"):
        write_whole(tmp_path / "game.uf2", b"new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"game.uf2": "old"}


def test_a_folder_is_not_taken_for_the_file(tmp_path):
    with pytest.raises(UserError, match="give the name of a file"):
        write_whole(tmp_path, b"new")


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege on Windows")
def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to("target")
    write_whole(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "target").read_bytes() == b"new"


def test_a_command_replaces_its_own_result_and_keeps_any_other_file_of_that_name(tmp_path, capsys):
    path = tmp_path / "wiring.svg"
    path.write_text("<?xml my drawing")
    for _ in range(2):
        assert main(["wiring", "--svg", str(path)]) == 0
    assert sorted(file.name for file in tmp_path.iterdir()) == ["wiring.svg", "wiring.svg.old1"]
    assert (tmp_path / "wiring.svg.old1").read_text() == "<?xml my drawing"
    assert capsys.readouterr().err.count("is kept as") == 1
