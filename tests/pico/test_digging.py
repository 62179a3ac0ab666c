import pytest

from picotris.config import check_board
from picotris.game.modes import DIG
from picotris_host.emulator.pico import EmulatedPico
from picotris_host.emulator.player import Player, game_files, start_game
from picotris_host.sim.placements import stack_picture


@pytest.mark.slow
def test_garbage_rises_and_is_dug_as_on_cpython():
    board = check_board({})
    pico = EmulatedPico(board, game_files(board, {"mode": DIG.name, "ghost": False}))
    start_game(pico)
    player = Player(pico, DIG)
    while player.twin.rows_left > 16 or player.twin.lock.lines:
        player.place_piece()
    assert pico.picture().split()[-14:] == stack_picture(player.twin.field).split()[-14:]
