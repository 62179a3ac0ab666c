"""The ways to play, and a round: one game from its first piece to its result."""

from picotris.heap import load


def load_engine() -> None:
    """Call this before anything else of a game is loaded.

    A Pico's stack holds only about five imports inside each other, and the engine alone needs four.
    """
    load("picotris.engine.game.Game")
    load("picotris.game.round.Round")
