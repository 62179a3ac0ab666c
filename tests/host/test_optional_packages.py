"""mpy-cross and littlefs-python, which some computers cannot install."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from picotris_host.cli import main
from tests.kit.flashing import hidden

BOTH = {"littlefs-python", "mpy-cross"}
PYPROJECT = Path(__file__).parents[2] / "pyproject.toml"


@pytest.mark.parametrize(
    ("machine", "python", "kernel", "installed"),
    [
        ("x86_64", "3.10", "#1 SMP Debian", BOTH),
        ("aarch64", "3.14", "#1 SMP Debian", BOTH),
        ("arm64", "3.14", "Darwin Kernel Version 24.0.0", BOTH),
        ("AMD64", "3.13", "10.0.26100", BOTH),
        ("AMD64", "3.15", "10.0.26100", {"mpy-cross"}),
        ("armv7l", "3.11", "#1 SMP Raspbian", {"mpy-cross"}),
        ("ARM64", "3.11", "10.0.26100", {"littlefs-python"}),
        ("ARM64", "3.10", "10.0.26100", set()),
        ("x86_64", "3.12", "#1-Alpine SMP", {"littlefs-python"}),
        ("aarch64", "3.12", "#1-Alpine SMP", set()),
        ("riscv64", "3.12", "#1 SMP Debian", set()),
    ],
)
def test_each_is_required_exactly_where_it_has_a_wheel(machine, python, kernel, installed):
    project = pytest.importorskip("tomllib").loads(PYPROJECT.read_text())["project"]
    computer = {"platform_machine": machine, "python_version": python, "platform_version": kernel}
    requirements = map(Requirement, project["dependencies"])
    assert {each.name for each in requirements if each.marker and each.marker.evaluate(computer)} == installed


def test_no_command_imports_either_as_it_starts():
    command = [sys.executable, "-X", "importtime", "-m", "picotris_host", "play"]
    result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert "this needs a terminal" in result.stderr
    assert re.findall("littlefs|mpy_cross|blessed$", result.stderr, re.MULTILINE) == ["blessed"]


def test_without_littlefs_a_uf2_is_refused_with_the_cure(tmp_path, capsys):
    with hidden("littlefs"):
        assert main(["build", "--uf2", str(tmp_path / "game.uf2")]) == 1
    printed = capsys.readouterr()
    assert (printed.out, list(tmp_path.iterdir())) == ("", [])
    assert "`pip install littlefs-python`" in printed.err


def test_without_mpy_cross_a_folder_gets_the_source(small_game, tmp_path, capsys):
    with hidden("mpy_cross", "littlefs"):
        assert main(["build", "--out", str(tmp_path / "out")]) == 0
    assert (tmp_path / "out/picotris/ui/menu.py").read_text().startswith("WORD = 'playing'\n")
    assert "mpy-cross is not installed" in capsys.readouterr().out
