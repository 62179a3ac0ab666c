"""`picotris flash` on a Pico 2 that already runs MicroPython, through real mpremote."""

import pytest

from picotris_host.board_file import load_board
from picotris_host.bundle.build import device_files
from picotris_host.bundle.image import joined_uf2
from tests.kit.flashing import run_on
from tests.kit.micropythons import cached_image
from tests.kit.picos import flash_of

pytestmark = pytest.mark.slow


def test_a_running_pico_2_gets_the_changed_files_compiled_and_starts_them(power_up, small_game):
    board = load_board("pico_8x32")
    pico = power_up(board, flash_of(joined_uf2(cached_image("2-1.24"), device_files(board))))
    pico.run_until(lambda: b"playing 8x32" in pico.output, 2000)

    (small_game / "ui" / "menu.py").write_text("WORD = 'updated'\n")
    assert run_on(pico, "flash", "--board", "pico_16x16") == 0
    assert "picotris/ui/menu.mpy" in pico.files()

    # The emulator's restart leaves most of the chip as it was, so a new one takes over the flash.
    pico = power_up(board, pico.flash_snapshot())
    pico.run_until(lambda: b"updated 16x16" in pico.output, 2000)
