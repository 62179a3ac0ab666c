import pytest

from picotris.engine.game import MAX_COUNT
from picotris.engine.lock import FOUR_LINES, NEW_LEVEL, PERFECT_CLEAR, SPIN
from tests.kit.games import arrange, new_game

NOTHING = "oooo......"
SINGLE = "........## oooo######"
DOUBLE = "........## oo######## oo########"
TRIPLE = "o......... o######### o######### o#########"
FOUR = "........## " + "o######### " * 4
PERFECT_FOUR = "o######### " * 4
T_SPIN_DOUBLE = """
    ..#o......
    ##.oo#####
    ###o######
"""

# A picture, the turn that is made before the lock, and the points.
TABLE = {
    "nothing": (NOTHING, 0, 0),
    "single": (SINGLE, 0, 100),
    "double": (DOUBLE, 0, 300),
    "triple": (TRIPLE, 0, 500),
    "four": (FOUR, 0, 800),
    "mini": (".o........ ooo....... .#........", 1, 100),
    "mini single": (".o........ ooo....... .#########", 1, 200),
    "mini double": (
        """
        .#.##.....
        ##ooo.....
        .#.o#.....
        ##..######
        ###.######
        """,
        1,
        400,
    ),
    "t-spin": ("..#o...... .#.oo##### .##o######", 1, 400),
    "t-spin single": ("..#o...... .#.oo##### ###o######", 1, 800),
    "t-spin double": (T_SPIN_DOUBLE, 1, 1200),
    "t-spin triple": (
        """
        ##o.......
        #ooo......
        #.########
        #..#######
        #.########
        """,
        1,
        1600,
    ),
    "perfect single": ("oooo######", 0, 100 + 800),
    "perfect double": ("oo######## oo########", 0, 300 + 1200),
    "perfect triple": ("o######### o######### oo########", 0, 500 + 1800),
    "perfect four": (PERFECT_FOUR, 0, 800 + 2000),
}


def lock(game, text, turn=0):
    """The points for locking the pictured piece where it is, or where the turn takes it."""
    arrange(game, text)
    before = game.score
    if turn:
        assert game.rotate(turn)
    assert game.piece.y == game.landing_y
    game.hard_drop()
    return game.score - before


@pytest.mark.parametrize("level", [1, 7])
@pytest.mark.parametrize("name", TABLE)
def test_each_row_of_the_score_table_times_the_level(name, level):
    text, turn, points = TABLE[name]
    assert lock(new_game(level=level), text, turn) == level * points


def test_difficult_clears_in_a_row_score_half_as_much_again():
    game = new_game(level=3)
    points = [lock(game, FOUR), lock(game, NOTHING), lock(game, T_SPIN_DOUBLE, 1)]
    assert points == [3 * 800, 0, 3 * 1800]


@pytest.mark.parametrize(
    ("between", "points"),
    [("single", 800), ("double", 800), ("triple", 800), ("t-spin", 1200), ("mini single", 1200)],
)
def test_only_a_plain_clear_breaks_back_to_back(between, points):
    game = new_game(level=2)
    lock(game, FOUR)
    lock(game, *TABLE[between][:2])
    lock(game, NOTHING)
    assert lock(game, FOUR) == 2 * points


def test_a_back_to_back_perfect_four_has_the_larger_bonus():
    game = new_game()
    lock(game, FOUR)
    assert lock(game, PERFECT_FOUR) == 1200 + 50 + 3200


def test_a_combo_grows_by_50_until_a_lock_clears_nothing():
    game = new_game()
    assert [lock(game, text) for text in (SINGLE, SINGLE, SINGLE, NOTHING, SINGLE)] == [100, 150, 200, 0, 100]


def test_a_t_that_was_not_turned_last_is_no_spin():
    assert lock(new_game(), "..#....... ##ooo##### ###o######") == 300


def test_a_t_that_fell_after_its_turn_is_no_spin():
    game = new_game(".o........ ooo....... .......... .......... .#########")
    game.rotate(1)
    game.shift(-1)
    game.rotate(1)
    game.rotate(-1)
    game.hard_drop()
    assert not game.lock.feats & SPIN


def test_a_clear_scores_at_the_level_from_before_it():
    game = new_game()
    game.lines = 9
    assert (lock(game, SINGLE), game.level, game.lock.feats) == (100, 2, NEW_LEVEL)


@pytest.mark.parametrize(
    ("name", "feats"),
    [("single", 0), ("four", FOUR_LINES), ("mini", SPIN), ("perfect four", FOUR_LINES | PERFECT_CLEAR)],
)
def test_a_lock_names_its_feats(name, feats):
    game = new_game()
    lock(game, *TABLE[name][:2])
    assert game.lock.feats == feats


def test_a_soft_drop_scores_1_a_row_and_a_hard_drop_2_at_any_level():
    game = new_game("oooo...... " + ".......... " * 5, level=4)
    game.soft_drop(20)
    game.soft_drop(0)
    game.hard_drop()
    assert game.score == 1 + 2 * 4


def test_the_score_stops_below_2_to_the_30():
    game = new_game(level=20)
    game.score = MAX_COUNT - 1
    lock(game, PERFECT_FOUR)
    assert game.score == MAX_COUNT < 2**30
