"""The README's board with only three buttons wired, and the shipped stick, on the emulated Pico."""

import json

import pytest

from picotris_host.board_file import load_board
from picotris_host.bundle.build import device_files
from picotris_host.emulator.pico import EmulatedPico
from picotris_host.emulator.player import choose, pause, start_game, tap
from tests.kit.panels import shows_icon, well_cells
from tests.kit.picos import new_pico, stored_files

pytestmark = pytest.mark.slow


def rows_fallen_in_a_long_rotate(pico):
    top = min(y for _, y in well_cells(pico))
    pico.press("rotate")
    pico.run(600)
    pico.release("rotate")
    pico.run(100)
    return min(y for _, y in well_cells(pico)) - top


def test_a_long_rotate_drops_until_the_real_down_is_pressed_which_no_typed_key_stands_for():
    pico = new_pico(settings={"pressed": []})
    start_game(pico)
    pico.send(b"s")
    pico.run(200)
    assert rows_fallen_in_a_long_rotate(pico) > 3
    tap(pico, "down")
    assert rows_fallen_in_a_long_rotate(pico) < 2
    choose(pico, "start")
    assert json.loads(stored_files(pico)["settings.json"])["pressed"] == ["down", "start"]


def test_the_shipped_stick_pauses_and_saves_when_it_is_held_up():
    board = load_board("pico_8x32_stick")
    pico = EmulatedPico(board, device_files(board))
    start_game(pico)
    pause(pico)
    assert shows_icon(pico, "play")
    assert json.loads(stored_files(pico)["game-8x24-marathon-1.json"])["position"]["turn"] == 0
