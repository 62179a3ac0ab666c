"""The heaviest build on the Pico W's image, which has the least heap."""

import pytest

from picotris.config import check_board
from picotris.edition import CURRENT
from picotris_host.bench.heaviest import BOARD, Tourist, tour
from picotris_host.emulator.pico import EmulatedPico
from picotris_host.emulator.player import choose, game_files
from tests.kit.micropythons import cached_image

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("micropython_image")]
SAVE = "picotris-data/game-8x24-versus-1.json"


def test_the_heaviest_build_plays_pauses_and_saves_every_mode_with_12_kb_free_on_each_screen():
    tourist = Tourist(BOARD, cached_image("w-1.23"))
    tourist.visit_all()
    assert tourist.saved_games == set(CURRENT.modes)
    assert [(free_kb, screen) for free_kb, screen in tourist.free_kb if free_kb < 12] == []


def test_the_start_up_has_given_back_the_heap_of_the_boards_checks():
    """They take 7 kB. A board with a link would also have loaded the code of a match."""
    board = check_board({key: value for key, value in BOARD.values.items() if key != "LINK"})
    tourist = Tourist(board, cached_image("w-1.23"))
    tourist.visit(next(tour(board)))
    assert tourist.free_kb[0][0] > 85


def test_versus_as_the_first_game_after_power_up_fits_the_stack_when_new_and_when_saved():
    """Its imports nest the deepest, and nothing of the engine has been loaded before."""
    board = check_board({"MCU": "pico_w"})
    stored = {}
    for _ in ("new", "saved"):
        pico = EmulatedPico(
            board, game_files(board, {"mode": "versus"}) | stored, image=cached_image("w-1.23")
        )
        pico.run(2000)
        choose(pico, "rotate", "rotate", "rotate")
        pico.run(1000)
        choose(pico, "drop", "start")
        pico.run(1000)
        earlier, stored = stored, {k: v for k, v in pico.files().items() if k.startswith("picotris-data")}
        assert "picotris-data/crash.log" not in stored
        assert stored[SAVE] != earlier.get(SAVE)
