"""`picotris flash` to a stand-in for the drive of a Pico in BOOTSEL."""

import errno
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from picotris.config import check_board
from picotris_host.bundle import uf2
from picotris_host.bundle.build import device_files
from picotris_host.cli import main
from picotris_host.device import bootsel
from picotris_host.emulator.bridge import serial_bridge
from picotris_host.emulator.pico import EmulatedPico
from tests.kit.flashing import hidden

pytestmark = pytest.mark.usefixtures("micropython_image", "small_game")


@pytest.fixture(autouse=True)
def without_waiting(monkeypatch):
    for name in ("DRIVE_GOES_S", "PORT_COMES_S", "PORT_SETTLES_S"):
        monkeypatch.setattr(bootsel, name, 0)


def micropython_on(device):
    return SimpleNamespace(device=device, vid=0x2E8A, pid=0x0005)


def flash_in(drive):
    return uf2.flash_after(uf2.decode((drive / "picotris.uf2").read_bytes(), "the copy"))


@pytest.mark.parametrize(("drive_goes", "status"), [(True, 0), (False, 1)])
def test_a_failed_sync_is_success_only_if_the_drive_has_gone(
    bootsel_drive, monkeypatch, capsys, drive_goes, status
):
    def sync(_file):
        if drive_goes:
            (drive / "INFO_UF2.TXT").unlink()
        raise OSError(errno.EIO, "Input/output error")

    drive = bootsel_drive()
    monkeypatch.setattr(os, "fsync", sync)
    assert main(["flash"]) == status
    assert ("ended with: Input/output error" in capsys.readouterr().err) != drive_goes


def test_a_drive_that_goes_before_the_blocks_are_written_is_a_failure(bootsel_drive, monkeypatch, capsys):
    def unplugged(path, *arguments, **options):
        if path.name == "picotris.uf2":
            shutil.rmtree(drive)
        return open_path(path, *arguments, **options)

    drive, open_path = bootsel_drive(), Path.open
    monkeypatch.setattr(Path, "open", unplugged)
    assert main(["flash"]) == 1
    assert "hold the BOOTSEL button" in capsys.readouterr().err


def test_without_mpy_cross_the_uf2_holds_the_source(bootsel_drive, capsys):
    drive = bootsel_drive()
    with hidden("mpy_cross"):
        assert main(["flash"]) == 0
    assert b"WORD = 'playing'" in flash_in(drive)
    assert "mpy-cross is not installed" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize("missing", [["littlefs"], ["littlefs", "mpy_cross"]], ids=" and ".join)
def test_without_littlefs_micropython_is_copied_and_the_game_follows_over_the_new_port(
    bootsel_drive, usb_ports, micropython_image, monkeypatch, missing
):
    drive = bootsel_drive()
    plain = uf2.flash_after(uf2.decode(micropython_image.read_bytes(), "MicroPython"))
    pico = EmulatedPico(check_board({}), plain)
    pico.run(300)
    usb_ports.append(micropython_on("another Pico"))
    with serial_bridge(pico) as port, hidden(*missing):
        monkeypatch.setattr(os, "fsync", lambda _file: usb_ports.append(micropython_on(port)))
        assert main(["flash", "--board", "pico_16x16", "--port", str(drive)]) == 0
    assert flash_in(drive) == plain
    assert pico.files() == device_files(check_board({"SIZE": "16x16"}), compiled="mpy_cross" not in missing)
    pico.run_until(lambda: b"playing 16x16" in pico.output, 1000)


def test_without_littlefs_a_port_that_never_comes_is_reported_with_the_cure(bootsel_drive, capsys):
    bootsel_drive()
    with hidden("littlefs"):
        assert main(["flash"]) == 1
    assert "port has not appeared. Replug the Pico without BOOTSEL" in capsys.readouterr().err
