"""Plays a simulator's game well, by buttons alone, at the pace of a quick person."""

from picotris.engine.planner import Planner


def play_piece(simulator, tap=None):
    """Put the next piece where the autoplayer would. `tap` stands in for the simulator's own."""
    tap = tap or simulator.tap
    game = simulator.game
    while not (game.in_play or game.over):
        simulator.advance(10)
    planner = Planner(game)
    if not game.rules.has_hold:  # building for four lines needs the hold and the bag
        planner._build_height = -1
        planner.begin()
    while not planner.think():
        pass
    pieces = game.pieces
    if planner.holds:
        tap("hold")
    for _ in range(20):  # a plan can be blocked
        if game.over or game.pieces != pieces:
            return
        if game.piece.turn != planner.turn:
            tap("rotate_back" if planner.turn == 3 else "rotate")
        elif game.piece.x != planner.x:
            tap("left" if planner.x < game.piece.x else "right")
        else:
            break
    tap("drop")
