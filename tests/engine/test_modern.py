from collections import Counter

import pytest

from picotris.engine.dice import Dice
from picotris.engine.modern import Modern
from picotris.engine.shapes import NAMES
from picotris.game.modes import SPRINT, ULTRA, ZEN
from tests.kit.games import arrange, bottom, drawn, new_game, picture, piece_cells, stack_cells, top

STARTS = {
    "I": "...oooo... ..........",
    "J": "...o...... ...ooo....",
    "L": ".....o.... ...ooo....",
    "O": "....oo.... ....oo....",
    "S": "....oo.... ...oo.....",
    "T": "....o..... ...ooo....",
    "Z": "...oo..... ....oo....",
}


def wiggle(game, times, ms=400):
    for index in range(times):
        game.advance(ms)
        assert game.shift(-1 if index % 2 else 1)


@pytest.mark.parametrize("name", STARTS)
def test_a_piece_appears_wholly_visible(name):
    assert top(new_game(first=name), 2) == picture(STARTS[name])


@pytest.mark.parametrize("dx", [-20, -4, 4, 20])
def test_a_shift_through_a_wall_is_refused(dx):
    game = new_game(first="I")
    assert (game.shift(dx), top(game, 1)) == (False, picture("...oooo..."))


def test_a_piece_that_cannot_drop_stays_above_the_well():
    game = new_game("oooo#..... " + "....#..... " * 19)
    game.queue[0] = NAMES.index("T")
    game.hard_drop()
    assert drawn(game, range(-2, 1)) == picture("....o..... ...ooo.... ....#.....")


def test_each_bag_holds_all_seven_and_every_order_is_as_likely():
    rules = Modern(5)
    bags = [[rules.deal() for _ in range(7)] for _ in range(7000)]
    assert all(sorted(bag) == list(range(7)) for bag in bags)
    places = Counter((place, kind) for bag in bags for place, kind in enumerate(bag))
    assert all(880 < count < 1120 for count in places.values())
    assert 3650 < len({tuple(bag) for bag in bags}) < 3920  # 3,783 of the 5,040 are expected


def test_neighbouring_seeds_deal_unrelated_first_pieces():
    pairs = Counter((Dice(seed).below(7), Dice(seed + 1).below(7)) for seed in range(4900))
    assert len(pairs) == 49
    assert max(pairs.values()) < 150


def test_hold_works_once_a_piece_and_the_incoming_piece_starts_afresh():
    game = new_game(first="T")
    second = game.queue[0]
    game.rotate(1)
    game.shift(-1)
    game.hold()
    game.hold()
    assert (NAMES[game.held], game.piece.kind) == ("T", second)
    game.hard_drop()
    game.hold()
    assert top(game, 2) == picture(STARTS["T"])


@pytest.mark.parametrize("level", range(1, 21))
def test_gravity_follows_the_curve_and_soft_drop_is_20_times_it(level):
    row_us = 1e6 * (0.8 - 0.007 * (level - 1)) ** (level - 1)
    assert Modern(0).row_us(level, 0) == pytest.approx(row_us, abs=1)
    assert Modern(0).row_us(level, 20) == pytest.approx(row_us / 20, abs=1)


def test_at_level_20_a_piece_falls_several_rows_in_a_millisecond():
    game = new_game(level=20, first="I")
    game.advance(5)
    assert min(piece_cells(game))[1] == 10


def test_soft_drop_does_not_lock():
    game = new_game("oooo...... ..........")
    game.soft_drop(20)
    game.advance(499)
    assert bottom(game, 1) == "oooo......"


def test_a_piece_locks_500_ms_after_landing_and_the_next_comes_at_once():
    game = new_game("oooo...... ..........")
    game.advance(1499)
    assert bottom(game, 1) == "oooo......"
    game.advance(1)
    assert (bottom(game, 1), game.in_play) == ("####......", True)


def test_fifteen_moves_each_restart_the_lock_delay():
    game = new_game("oooo......")
    wiggle(game, 15, 499)
    game.advance(499)
    assert bottom(game, 1) == ".oooo....."
    game.advance(1)
    assert bottom(game, 1) == ".####....."


def test_the_sixteenth_move_locks_on_contact():
    game = new_game("oooo......")
    wiggle(game, 16)
    assert bottom(game, 1) == "####......"


def test_a_turn_restarts_the_lock_delay_and_a_failed_move_does_not():
    game = new_game("oo........ oo........")
    game.advance(400)
    game.rotate(1)
    game.advance(400)
    assert not game.shift(-1)
    game.advance(99)
    assert bottom(game, 1) == "oo........"
    game.advance(1)
    assert bottom(game, 1) == "##........"


def test_moves_before_the_first_touch_are_not_counted():
    game = new_game("oooo...... ..........")
    wiggle(game, 20, 50)
    wiggle(game, 14)
    assert bottom(game, 1) == "oooo......"


def test_a_new_lowest_row_brings_all_fifteen_back():
    game = new_game("oooo...... ##........")
    wiggle(game, 13)
    game.shift(1)
    game.advance(1000)
    wiggle(game, 15)
    assert bottom(game, 1) == "##.oooo..."


def test_moves_in_the_air_count_after_the_first_touch_and_with_none_left_landing_locks():
    game = new_game("...oooo...", turn=0)
    game.rotate(1)  # stands on the floor
    game.rotate(-1)  # lies in the air
    assert game.piece.y < game.landing_y
    wiggle(game, 13, 1)
    game.soft_drop(20)
    game.advance(50 * (game.landing_y - game.piece.y))
    assert game.pieces == 1


def test_a_hard_drop_just_after_a_piece_locked_by_itself_is_ignored():
    game = new_game("oooo......")
    game.advance(500 + 129)
    game.hard_drop()
    assert game.pieces == 1
    game.advance(1)
    game.hard_drop()
    game.hard_drop()
    assert game.pieces == 3


def test_a_clear_takes_300_ms():
    game = new_game("........## oooo######")
    game.hard_drop()
    game.advance(299)
    assert (bottom(game, 2), game.in_play) == (picture("........## ##########"), False)
    game.advance(1)
    assert (bottom(game, 2), game.in_play) == (picture(".......... ........##"), True)


@pytest.mark.parametrize(
    ("start", "lines", "level"), [(1, 8, 1), (1, 9, 2), (5, 48, 5), (5, 49, 6), (20, 199, 20)]
)
def test_a_game_started_at_level_n_rises_after_10_n_lines_and_stops_at_20(start, lines, level):
    game = new_game("oooo######", level=start)
    game.lines = lines
    game.hard_drop()
    assert game.level == level


BLOCK_OUT = "....#..... " * 21 + "oooo#....."
LOCK_OUT = "oo........ oo........ " + "#......... " * 20


@pytest.mark.parametrize("text", [BLOCK_OUT, LOCK_OUT])
def test_the_game_is_over_when_a_new_piece_overlaps_or_one_locks_wholly_above_the_well(text):
    game = new_game(text)
    game.hard_drop()
    assert (game.over, game.reached_goal()) == (True, False)


def test_a_piece_may_lock_partly_above_the_well():
    game = new_game("oo........ oo........ " + "#......... " * 19)
    game.hard_drop()
    assert game.in_play


@pytest.mark.parametrize("text", [BLOCK_OUT, LOCK_OUT])
def test_zen_empties_a_full_well_and_plays_on(text):
    game = new_game(text, ZEN)
    game.hard_drop()
    assert (game.in_play, stack_cells(game.field)) == (True, set())


def test_zen_stays_at_level_1():
    game = new_game("oooo######", ZEN)
    game.lines = 9
    game.hard_drop()
    assert game.level == 1


def test_sprint_ends_at_the_lock_that_makes_40_lines():
    game = new_game(mode=SPRINT)
    game.lines = 39
    game.advance(734)
    game.hard_drop()
    arrange(game, "oooo######")
    game.advance(2000)
    assert (game.reached_goal(), game.over, game.time_ms) == (True, True, 734 + 500)


def test_ultra_ends_after_exactly_two_minutes():
    game = new_game(mode=ULTRA, well=(10, 32))
    game.advance(119_999)
    assert (game.over, game.due_ms()) == (False, 1)
    game.advance(50)
    assert (game.reached_goal(), game.over, game.time_ms) == (True, True, 120_000)


def test_the_gauge_shows_the_way_to_the_next_level_or_what_is_left():
    marathon, late, sprint, ultra = new_game(), new_game(level=3), new_game(mode=SPRINT), new_game(mode=ULTRA)
    marathon.lines, late.lines, sprint.lines, ultra.time_ms = 5, 15, 39, 90_000
    assert [game.progress(16) for game in (marathon, late, sprint, ultra)] == [8, 8, 1, 4]
