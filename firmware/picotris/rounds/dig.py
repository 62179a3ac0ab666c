"""A round of Dig."""

from picotris.engine.dig import DigGame
from picotris.game_round import Round


class DigRound(Round):
    game_class = DigGame
