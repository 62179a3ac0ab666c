from collections import Counter

import pytest

from picotris.engine.classic import Classic
from picotris.engine.shapes import NO_PIECE
from picotris.game.modes import CLASSIC
from tests.kit.games import bottom, new_game, picture, piece_cells, top

STARTS = {
    "I": "...oooo... ..........",
    "Z": "...oo..... ....oo....",
    "S": "....oo.... ...oo.....",
    "O": "....oo.... ....oo....",
    "J": "...o...... ...ooo....",
    "L": ".....o.... ...ooo....",
    "T": "...ooo.... ....o.....",
}
PIVOTS = {"I": (4, 0), "Z": (4, 0), "S": (4, 0), "J": (4, 1), "L": (4, 1), "T": (4, 0)}


@pytest.mark.parametrize("name", STARTS)
def test_a_piece_appears_in_the_top_rows(name):
    assert top(new_game(mode=CLASSIC, first=name), 2) == picture(STARTS[name])


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("name", PIVOTS)
def test_a_piece_turns_about_its_cell_even_through_the_open_top(name, direction):
    game = new_game(mode=CLASSIC, first=name)
    x0, y0 = PIVOTS[name]
    for _ in range(4):
        turned = {(x0 - direction * (y - y0), y0 + direction * (x - x0)) for x, y in piece_cells(game)}
        game.rotate(direction)
        assert piece_cells(game) == turned


def test_the_o_does_not_turn():
    game = new_game(mode=CLASSIC, first="O")
    game.rotate(1)
    assert top(game, 2) == picture(STARTS["O"])


def test_a_blocked_turn_or_move_does_nothing():
    wedged = """
        o.........
        oo#.......
        o.........
    """
    game = new_game(wedged, CLASSIC)
    assert [game.rotate(1), game.rotate(-1), game.shift(-1), game.shift(1)] == [False] * 4
    assert bottom(game, 3) == picture(wedged)


def test_a_piece_falls_is_fixed_and_clears_on_three_ticks():
    game = new_game("oooo...... ....######", CLASSIC)
    game.advance(499)
    assert bottom(game, 2) == picture("oooo...... ....######")
    game.advance(1)
    assert bottom(game, 2) == picture(".......... oooo######")
    game.advance(500)
    assert bottom(game, 2) == picture(".......... ##########")
    game.advance(499)
    assert not game.in_play
    game.advance(1)
    assert (bottom(game, 1), game.in_play, game.score) == ("..........", True, 10)


def test_a_landed_piece_slides_until_the_next_tick_which_sliding_does_not_delay():
    game = new_game("#......... .oooo.....", CLASSIC)
    game.advance(499)
    game.shift(-1)
    game.advance(1)
    assert bottom(game, 2) == picture("#......... ####......")


def test_a_piece_slid_off_a_ledge_falls_on():
    game = new_game("oooo...... #.........", CLASSIC)
    game.advance(400)
    game.shift(1)
    game.advance(100)
    assert bottom(game, 2) == picture(".......... #oooo.....")


def test_down_moves_one_row_at_once_and_then_one_every_50_ms():
    game = new_game(mode=CLASSIC, first="I")
    game.advance(400)
    game.soft_drop(20)
    rows = [min(piece_cells(game))[1]]
    for ms in (49, 1, 100):
        game.advance(ms)
        rows.append(min(piece_cells(game))[1])
    assert (rows, game.score) == ([1, 1, 2, 4], 0)


def test_down_on_a_landed_piece_hurries_only_that_tick():
    game = new_game("oooo......", CLASSIC)
    game.advance(400)
    game.soft_drop(20)
    assert (bottom(game, 1), game.in_play) == ("####......", False)


def test_drop_goes_on_at_once_to_the_clear_and_the_next_piece():
    game = new_game("oo........ oo........ ..#....... ..######## ..########", CLASSIC)
    following = game.queue[0]
    game.hard_drop()
    assert bottom(game, 2) == picture(".......... ..#.......")
    assert (game.score, game.in_play, game.piece.kind) == (20, True, following)


def test_the_level_rises_every_100_points():
    game = new_game("oooo######", CLASSIC)
    game.lines, game.score = 9, 90
    game.hard_drop()
    assert (game.score, game.level, game.due_ms()) == (100, 2, 425)


@pytest.mark.parametrize("level", range(1, 30))
def test_each_level_is_15_percent_quicker_down_to_50_ms(level):
    assert Classic(0).row_us(level, 0) == pytest.approx(max(500_000 * 0.85 ** (level - 1), 50_000), abs=1)


def test_there_is_no_hold():
    game = new_game(mode=CLASSIC, first="T")
    game.hold()
    assert (game.held, top(game, 2)) == (NO_PIECE, picture(STARTS["T"]))


def test_the_game_is_over_when_a_new_piece_overlaps():
    game = new_game("....#..... " * 19 + "oooo#.....", CLASSIC)
    game.hard_drop()
    assert game.over


def test_the_game_is_over_when_one_cell_is_fixed_above_the_top():
    game = new_game("o......... " * 4 + "#......... " * 17, CLASSIC)
    game.hard_drop()
    assert game.over


def test_pieces_come_with_equal_chance_and_no_bag():
    rules = Classic(1)
    dealt = [rules.deal() for _ in range(14_000)]
    assert all(1850 < count < 2150 for count in Counter(dealt).values())
    assert any(dealt[index] == dealt[index + 1] == dealt[index + 2] for index in range(1000))
