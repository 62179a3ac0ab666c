"""What the screens share."""

from picotris.engine.dice import Dice
from picotris.ui.drawing.canvas import Canvas
from picotris.ui.drawing.card import Card
from picotris.ui.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.config import Board
    from picotris.drivers.display import Display
    from picotris.edition import Edition
    from picotris.link.frames import Port
    from picotris.link.session import Link
    from picotris.runtime import Observer
    from picotris.storage.keeper import Keeper


class Context:
    """Services only. What one screen has to tell another is the subject that it opens it with."""

    def __init__(
        self,
        board: "Board",
        edition: "Edition",
        display: "Display",
        keeper: "Keeper",
        seed: int,
        observer: "Observer | None",
        link_port: "Port | None",
    ) -> None:
        self.board = board
        self.edition = edition
        self.display = display
        self.keeper = keeper
        self.settings = keeper.settings
        self.observer = observer
        self.canvas = Canvas(board.width, board.height)
        self.card = Card(self.canvas, board.layout)
        self.sound = Sound()
        self.link = _link_over(link_port) if link_port else None
        self._seed = seed

    def take_seed(self) -> int:
        seed, self._seed = self._seed, Dice(self._seed).seed()
        return seed


def _link_over(port: "Port") -> "Link":
    from picotris.link.session import Link  # only a board with LINK loads it

    return Link(port)
