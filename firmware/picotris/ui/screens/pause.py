"""The pause menu."""

from picotris.ui.drawing.card import add_level_and_lines
from picotris.ui.screen import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.app import App
    from picotris.game_round import Round


class PauseScreen(Menu):
    def __init__(self, app: "App", name: str) -> None:
        super().__init__(app, name)
        self._items = self.context.edition.pause_menu
        self.count = len(self._items)
        self._round: "Round" = None  # type: ignore[assignment]  # setting it first in mid-game would allocate

    def enter(self, subject: "Round") -> None:
        self._round = subject
        self.resume()

    def resume(self) -> None:
        self.index = 0
        self.restart()

    def compose(self) -> None:
        card, game, item = self.context.card, self._round.game, self._items[self.index]
        card.begin(item.icon).add(item.label)
        detail = card.detail()
        detail.add(b"SCORE ")
        detail.add_number(game.score)
        detail.add(b"  ")
        add_level_and_lines(detail, game)

    def confirm(self) -> None:
        name, round_ = self._items[self.index].name, self._round
        if name == "resume":
            self.app.back()
        elif name == "restart":
            round_.finish()
            self.app.open("ready", round_.spec.mode, "menu")
        elif name == "quit":
            round_.finish()
            self.app.open("result", round_, "menu")
        else:
            self.app.open(name)
