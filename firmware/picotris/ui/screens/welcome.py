"""The first thing that the panel shows."""

from picotris.ui.drawing import icons
from picotris.ui.screen import CardScreen


class WelcomeScreen(CardScreen):
    def compose(self) -> None:
        card = self.context.card
        card.begin(icons.LOGO).add(b"PICOTRIS")
        card.detail().add(b"PRESS ROTATE")

    def handle(self, pressed: int, held: int) -> None:
        if pressed:
            self.app.open("menu")

    def time_out(self) -> None:
        self.app.open("attract")
