"""`picotris play --mode versus --bot`."""

import pytest

from picotris.versus import VERSUS
from picotris.versus.game import LOST, WON
from picotris_host.bots.bot import running_bot
from picotris_host.bots.opponent import set_against_player
from picotris_host.cli import main
from picotris_host.commands.first_game import FirstGame
from tests.kit.panels import powered_up


def match(folder, bot, strength):
    simulator = powered_up(folder, "16x32")
    set_against_player(simulator, bot)
    FirstGame(VERSUS, None, strength).begin(simulator)
    simulator.advance(60)
    assert simulator.screen == "play"
    return simulator


@pytest.fixture
def good_bot(example_bot):
    with running_bot(example_bot, in_terminal=False) as bot:
        yield bot


@pytest.mark.parametrize(("strength", "pieces"), [(1, 3), (6, 12), (9, 25)])
def test_the_strength_sets_its_pace(tmp_path, good_bot, strength, pieces):
    simulator = match(tmp_path, good_bot, strength)
    simulator.advance(10_200)
    assert simulator.round.opponent.game.pieces == pieces


def test_a_good_bot_buries_a_player_who_only_drops(tmp_path, good_bot):
    simulator = match(tmp_path, good_bot, 9)
    while simulator.screen == "play":
        simulator.advance(3000)
        simulator.tap("drop")
    assert (simulator.game.outcome, simulator.game.rows_received > 0) == (LOST, True)


def test_it_makes_no_slip_is_asked_once_a_piece_and_sees_the_players_side(tmp_path, write_bot, capsys):
    path = write_bot("""
        promised = []
        def choose(state):
            assert promised in ([], [state.stack])
            print(state.opponent_height, state.waiting)
            option = max(state.options(), key=lambda option: len(option.buttons))
            promised[:] = [option.stack]
            return option.buttons
    """)
    with running_bot(path, in_terminal=False) as bot:
        simulator = match(tmp_path, bot, 2)
        simulator.start("versus", stack="#......... " * 5, strength=2)
        capsys.readouterr()
        simulator.advance(1000)
        simulator.tap("start", "start")
        simulator.advance(9000)
    assert capsys.readouterr().err == "5 0\n" * 5


def test_beating_it_sets_no_record_and_a_saved_match_against_the_pico_is_left_alone(tmp_path, write_bot):
    earlier = powered_up(tmp_path, "16x32")
    earlier.start("versus")
    earlier.tap("drop", "start")
    [saved] = tmp_path.glob("game-*")
    content = saved.read_bytes()
    with running_bot(write_bot("def choose(state): return []"), in_terminal=False) as bot:
        simulator = match(tmp_path, bot, 9)
        simulator.tap("drop", "start", "start")
        simulator.advance(10_000)
    simulator.runtime.stop()
    assert (simulator.screen, simulator.game.outcome, simulator.round.place) == ("result", WON, 0)
    assert [path.read_bytes() for path in tmp_path.glob("game-*")] == [content]
    assert not (tmp_path / "records.json").exists()


@pytest.mark.parametrize("mode", [[], ["--mode", "sprint"]])
def test_a_bot_needs_versus(capsys, example_bot, mode):
    assert main(["play", "--bot", str(example_bot), *mode]) == 1
    assert "add --mode versus" in capsys.readouterr().err


def test_in_a_terminal_its_mistake_is_no_crash_of_the_firmware(launch, write_bot, data_folder):
    bot = write_bot("answers = [[]]\ndef choose(state):\n    return answers.pop()")
    terminal = launch("play", "--mode", "versus", "--strength", 9, "--bot", bot)
    assert terminal.exit_status() == 1
    assert terminal.is_restored
    assert (terminal.output.count(b'File "'), b"IndexError" in terminal.output) == (1, True)
    assert b"The game is kept" not in terminal.output
    assert not list(data_folder.glob("crash*"))
