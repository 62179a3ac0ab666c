"""The first thing that the panel shows."""

from picotris.ui.drawing import icons
from picotris.ui.screen import CardScreen


class WelcomeScreen(CardScreen):
    def compose(self) -> None:
        self.context.card.begin(icons.LOGO, b"PICOTRIS  PRESS ROTATE")

    def handle(self, pressed: int, held: int) -> None:
        if pressed:
            self.app.open("menu")

    def time_out(self) -> None:
        self.app.open("attract")
