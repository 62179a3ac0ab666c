"""Putting the game on a Pico that is a drive."""

import os
import time
from collections.abc import Callable
from pathlib import Path

from picotris.board import Board
from picotris_host.board.warnings import board_warnings
from picotris_host.board_file import DEFAULT_BOARD, load_board
from picotris_host.bundle import uf2
from picotris_host.bundle.build import device_files, should_compile
from picotris_host.bundle.image import REPLACES_FILES
from picotris_host.bundle.packages import has_littlefs
from picotris_host.bundle.target import choose_target
from picotris_host.common.errors import UserError
from picotris_host.device.discovery import BOOTSEL_CURE, Drive, micropython_ports
from picotris_host.device.flash import Tell, flash_port

DRIVE_GOES_S = 5
PORT_COMES_S = 30
# A new port's permissions are set a moment after it appears.
PORT_SETTLES_S = 1
_POLL_S = 0.1


def flash_drive(drive: Drive, chosen: Board | None, micropython: Path | None, tell: Tell) -> None:
    board, image = choose_target(chosen or load_board(DEFAULT_BOARD), micropython, drive.chip)
    if not has_littlefs():
        _flash_in_two_steps(drive, board if chosen else None, uf2.encode(image.program), tell)
        return
    joined = image.with_files(device_files(board, should_compile(board, image.program.is_arm, tell)))
    tell(f"Copying MicroPython and the game for the {board.size} panel to {drive}. It {REPLACES_FILES}.")
    _copy(joined, drive)
    for warning in board_warnings(board, drive.chip):
        tell(warning)


def _flash_in_two_steps(drive: Drive, board: Board | None, image: bytes, tell: Tell) -> None:
    others = set(micropython_ports())
    tell(f"littlefs-python is not installed, so {drive} gets MicroPython, and then the game over its port.")
    _copy(image, drive)
    if not _comes_true(lambda: set(micropython_ports()) - others, PORT_COMES_S):
        raise UserError(
            "MicroPython was copied, but its serial port has not appeared. Replug the Pico without BOOTSEL, "
            "and run `picotris flash` with your --board. If a boot.py keeps its USB down, only a UF2 with "
            "files replaces that: `pip install littlefs-python`, and flash in BOOTSEL again."
        )
    port = min(set(micropython_ports()) - others)
    time.sleep(PORT_SETTLES_S)
    flash_port(port, board, tell)


def _copy(image: bytes, drive: Drive) -> None:
    written = False
    try:
        with (drive.folder / "picotris.uf2").open("wb") as file:
            file.write(image)
            file.flush()
            written = True
            os.fsync(file.fileno())
    except OSError as error:
        # A Pico drops its drive as soon as it has the last block, which can fail the sync or the close.
        if not (written and _comes_true(lambda: not drive.is_mounted(), DRIVE_GOES_S)):
            raise UserError(
                f"the copy to {drive} ended with: {error.strerror}. "
                f"If the game does not start, {BOOTSEL_CURE}."
            ) from None


def _comes_true(condition: Callable[[], object], within_s: float) -> bool:
    deadline = time.monotonic() + within_s
    while not condition():
        if time.monotonic() >= deadline:
            return False
        time.sleep(_POLL_S)
    return True
