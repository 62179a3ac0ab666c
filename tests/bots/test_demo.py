import pytest

from picotris_host.board_file import load_board, shipped_boards
from picotris_host.bots.demo import shown_demo, unseen_demo
from picotris_host.sim.results import result_of


@pytest.mark.parametrize("name", shipped_boards())
def test_the_unseen_game_is_the_one_that_is_shown(name):
    board = load_board(name)
    unseen = unseen_demo(board, 9, 8)
    with shown_demo(board, 9, 8) as demo:
        assert (demo.simulator.screen, demo.round.game.time_ms) == ("attract", 0)
        while not demo.finished:
            demo.advance(demo.simulator.due_ms)
    assert result_of(demo.round.game) == result_of(unseen)
    assert demo.round.game.field.rows == unseen.field.rows


@pytest.mark.slow
def test_the_demo_outlasts_the_time_after_which_a_pico_sleeps():
    with shown_demo(load_board("pico_8x32"), 9, None) as demo:
        demo.advance(11 * 60_000)
        assert not (demo.simulator.app.asleep or demo.finished)
        assert demo.round.game.time_ms == 11 * 60_000
