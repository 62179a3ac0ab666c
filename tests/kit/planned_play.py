"""Plays a simulator's game well, by buttons alone, at the pace of a quick person."""

from picotris_host.sim.planned_play import follow_plan


def play_piece(simulator, tap=None):
    """Put the next piece where the autoplayer would. `tap` stands in for the simulator's own."""
    while not (simulator.game.in_play or simulator.game.over):
        if simulator.screen != "play":  # a stick that is held up pauses the game, and then no piece comes
            return
        simulator.advance(10)
    follow_plan(simulator.round, tap or simulator.tap)
