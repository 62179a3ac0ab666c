"""The base of the screens that show a round."""

from picotris.ui.screen import Screen
from picotris.ui.view.game_view import GameView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.app import App
    from picotris.autoplay import Autoplay
    from picotris.game_round import Round


class GameScreen(Screen):
    """Time goes to `player`, and `after_game` is called when the curtain has closed."""

    may_save = False
    shows_notices = False

    def __init__(self, app: "App", name: str) -> None:
        super().__init__(app, name)
        self.view = GameView(self.context.canvas, self.context.board.layout)
        self.draw = self.view.draw  # type: ignore[method-assign]  # one call less for every press

    def begin(self, round_: "Round", player: "Round | Autoplay") -> None:
        self.round = round_
        self._player = player
        self._curtain_ms = self.context.edition.curtain_ms
        self.view.begin(round_)
        round_.listeners.append(self.view.on_event)
        if self.context.observer:
            self.context.observer.on_round(round_)
        round_.start()

    def after_game(self) -> None:
        raise NotImplementedError

    def due_ms(self) -> int:
        self.round.record_buttons()  # the app asks this after each picture, and before each `advance`
        due_ms = self._curtain_ms if self.round.finished else self._player.due_ms()
        return due_ms if due_ms < self.view.due_ms else self.view.due_ms

    def advance(self, ms: int) -> None:
        self.view.advance(ms)
        if not self.round.finished:
            self._player.advance(ms)
            if self.round.paused:
                self.suspend()
            return
        self._curtain_ms -= ms
        if not self._curtain_ms:
            self.after_game()
