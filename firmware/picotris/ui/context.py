"""What the screens share."""

from picotris.engine.dice import Dice
from picotris.ui.canvas import Canvas
from picotris.ui.card import Card
from picotris.ui.game_view import GameView
from picotris.ui.hud import HUDS
from picotris.ui.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picotris.config import Board
    from picotris.engine.game import Game
    from picotris.storage.records import Records
    from picotris.storage.settings import Settings


class Context:
    game: "Game"  # the latest one; there is none before the first

    def __init__(self, board: "Board", settings: "Settings", records: "Records", seed: int) -> None:
        self.board = board
        self.settings = settings
        self.records = records
        self.canvas = Canvas(board.width, board.height)
        self.card = Card(self.canvas)
        hud = HUDS[board.size](self.canvas)
        self.well = hud.well
        self.view = GameView(self.canvas, hud)
        self.sound = Sound()
        self.trial_wiring: "bytearray | None" = None  # stands in for the stored one during the set-up
        self.ignored_buttons = 0  # held since before this screen, and so perhaps stuck
        self.observer: "Callable[[Game, int], None] | None" = None  # hears every game event
        self._seed = seed

    def take_seed(self) -> int:
        seed, self._seed = self._seed, Dice(self._seed).seed()
        return seed
