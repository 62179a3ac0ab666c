"""The rules of Dig and of one side of Versus."""

import pytest

from picotris.engine.field import HIDDEN_ROWS
from picotris.engine.shapes import NO_PIECE
from picotris.game.dig import DigGame
from picotris.game.modes import DIG
from picotris.versus import VERSUS
from picotris.versus.game import VersusGame
from tests.engine.test_scoring import DOUBLE, FOUR, NOTHING, PERFECT_FOUR, SINGLE, TABLE
from tests.kit.games import arrange, bottom, new_game, picture, set_piece, stack_cells


def side(*attacks, **options):
    game = new_game(mode=VERSUS, kind=VersusGame, **options)
    for rows in attacks:
        game.receive(rows)
    return game


def lock(game, text, turn=0):
    """Returns the rows that it sends."""
    arrange(game, text)
    if turn:
        assert game.rotate(turn)
    game.hard_drop()
    game.advance(300)
    return game.attack


def holes(game):
    """Of the rows that have just one, from the top down."""
    return [row.index(".") for row in bottom(game, game.field.height).split() if row.count(".") == 1]


@pytest.mark.parametrize(
    ("name", "rows"),
    {
        "nothing": 0,
        "single": 0,
        "double": 1,
        "triple": 2,
        "four": 4,
        "mini": 0,
        "mini single": 0,
        "mini double": 1,
        "t-spin": 0,
        "t-spin single": 2,
        "t-spin double": 4,
        "t-spin triple": 6,
    }.items(),
)
def test_each_lock_sends_the_rows_of_the_table(name, rows):
    text, turn, _ = TABLE[name]
    assert lock(side(), text, turn) == rows


def test_back_to_back_adds_a_row_until_a_plain_clear_comes_between():
    game = side()
    locks = (FOUR, NOTHING, FOUR, NOTHING, SINGLE, NOTHING, FOUR)
    assert [lock(game, text) for text in locks] == [4, 0, 5, 0, 0, 0, 4]


def test_a_combo_adds_up_to_five_rows():
    game = side()
    assert [lock(game, SINGLE) for _ in range(14)] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]


def test_a_perfect_clear_sends_ten_in_place_of_all_else():
    game = side()
    assert [lock(game, text) for text in (FOUR, FOUR, PERFECT_FOUR)] == [4, 5, 10]


@pytest.mark.parametrize(("attacks", "sent", "left"), [((1, 2), 1, 0), ((4,), 0, 0), ((3, 3), 0, 2)])
def test_an_attack_cancels_what_waits_and_the_rest_is_sent(attacks, sent, left):
    game = side(*attacks)
    assert (lock(game, FOUR), game.waiting) == (sent, left)


def test_the_oldest_attack_is_cancelled_first():
    game = side(3, 2)
    lock(game, DOUBLE)
    lock(game, NOTHING)
    first, _, last, _ = holes(game)
    assert holes(game) == [first, first, last, last] and first != last


def test_garbage_waits_through_a_clear_and_then_pushes_the_stack_up():
    """Recordings depend on where a seed puts the hole."""
    game = side(2)
    lock(game, SINGLE)
    assert bottom(game, 2) == picture(".......... ........##")
    lock(game, "oo........ oo......##")
    assert bottom(game, 5) == picture("""
        ..........
        ##........
        ##......##
        ##.#######
        ##.#######
    """)
    assert {game.field.kind_at(x, game.field.floor - 1) for x in range(9)} == {NO_PIECE}
    assert game.field.kind_at(0, game.field.floor - 4) == 3  # the O keeps its colour


@pytest.mark.parametrize(("well", "most"), [((8, 8), 2), ((10, 15), 5), ((10, 20), 6), ((8, 24), 8)])
def test_a_third_of_the_well_enters_at_a_time_and_an_attack_keeps_its_hole(well, most):
    game = side(most + 1, well=well)
    game.hard_drop()
    assert (len(holes(game)), game.waiting) == (most, 1)
    game.hard_drop()
    assert holes(game) == holes(game)[:1] * (most + 1)


@pytest.mark.parametrize(("rows", "is_over"), [(4, False), (5, True)])
def test_a_stack_that_is_pushed_out_of_the_hidden_rows_ends_the_game(rows, is_over):
    game = side(rows)
    lock(game, "#......... " * 19 + "#.....oooo")
    assert game.over == is_over


def test_no_row_is_lost_however_many_attacks_wait():
    game = side(*[2] * 100)
    assert game.waiting == 200
    lock(game, FOUR)
    lock(game, NOTHING)
    assert game.waiting == 190


def test_garbage_never_changes_the_order_of_the_pieces():
    orders = []
    for game in (new_game(), side(), side(*[1] * 60), new_game(mode=DIG, kind=DigGame)):
        orders.append([])
        for _ in range(20):
            orders[-1].append(game.piece.kind)
            arrange(game, NOTHING)
            game.hard_drop()
    assert orders[1:] == orders[:1] * 3


def digging(well=(10, 20), seed=0):
    game = DigGame(DIG, well, seed, 1, lambda event: None)
    game.start()
    return game


def plug_top_row(game):
    """With an upright I, and then all else that stands above the garbage is taken away."""
    top = game.field.height - len(holes(game))
    set_piece(game, {(holes(game)[0], top - row) for row in range(4)})
    game.hard_drop()
    game.advance(300)
    for y in range(HIDDEN_ROWS + top + 1):
        memoryview(game.field.rows).cast("H")[y] = game.field.empty_row


@pytest.mark.parametrize(("well", "rows"), [((8, 8), 4), ((10, 15), 7), ((10, 20), 10), ((8, 24), 12)])
def test_dig_starts_half_full_and_no_two_neighbours_share_a_hole(well, rows):
    for seed in range(30):
        game = digging(well, seed)
        gaps = holes(game)
        assert (len(gaps), len(stack_cells(game.field))) == (rows, rows * (well[0] - 1))
        assert all(gaps[y] != gaps[y + 1] for y in range(rows - 1))


def test_dig_is_topped_up_by_a_lock_that_clears_nothing_and_ends_with_the_18th_row():
    game, seen = digging(), []
    for _ in range(3):
        for _ in range(6):
            assert not game.over
            plug_top_row(game)
        seen.append(len(holes(game)))
        if not game.over:
            set_piece(game, {(x, 0) for x in range(4)})
            game.hard_drop()
            seen.append(len(holes(game)))
            for y in range(game.field.floor - seen[-1]):
                memoryview(game.field.rows).cast("H")[y] = game.field.empty_row
    assert seen == [4, 10, 4, 6, 0]
    assert (game.over, game.reached_goal(), game.level) == (True, True, 1)


def test_a_line_of_the_players_own_does_not_count_in_dig():
    game = digging((8, 24))
    for left in (0, 4):
        set_piece(game, {(left + x, 0) for x in range(4)})
        game.hard_drop()
    assert (game.lines, game.rows_left) == (1, 18)


def test_a_rise_in_level_that_comes_late_in_a_wait_ends_that_wait_and_no_time_runs_backwards():
    game = side(first="O")
    game.time_ms = 29_100
    game.advance(900)  # of a row's 1000 ms, which at level 2 are 793
    game.update_level()
    assert game.shift(1)
    assert (game.level, game.piece.y, game.due_ms()) == (2, HIDDEN_ROWS + 1, 793)
