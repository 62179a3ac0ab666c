"""The panel plays by itself, silently, until someone presses a button."""

from picotris.ui.autoplay import Autoplay
from picotris.ui.screens.play import GameScreen


class Attract(GameScreen):
    after_game = "welcome"

    def enter(self, origin: str) -> None:
        self.begin(Autoplay(self.context.well, self.context.take_seed(), self.on_event))

    def handle(self, pressed: int, held: int) -> "str | None":
        return "welcome" if pressed else None

    def before_sleep(self) -> str:
        return "welcome"
