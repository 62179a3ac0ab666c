"""Shows the button that is down, and a mark for each that has worked."""

from picotris.config import BUTTON_NAMES
from picotris.engine.controls import LEFT, RIGHT
from picotris.ui.drawing import icons
from picotris.ui.screen import CardScreen


class ButtonTestScreen(CardScreen):
    """Every button is under test, so it ends by itself, or on left and right together."""

    def enter(self, subject: None) -> None:
        self._seen = self._held = 0
        self.restart()

    def handle(self, pressed: int, held: int) -> None:
        self._seen |= pressed
        self._held = held
        self.restart()
        if held == LEFT | RIGHT:
            self.app.back()

    def time_out(self) -> None:
        self.app.back()

    def compose(self) -> None:
        for bit, name in enumerate(BUTTON_NAMES):
            if self._held >> bit & 1:
                self.context.card.begin(icons.BUTTONS[bit]).add(name.encode())
                return
        self.context.card.begin(icons.BUTTON).add(b"PRESS EACH BUTTON")

    def paint(self, frame: int) -> None:
        """Along the bottom edge, the mark of a button blinks until it has been pressed."""
        super().paint(frame)
        canvas = self.context.canvas
        for bit, name in enumerate(BUTTON_NAMES):
            if name in self.context.board.controls and (self._seen >> bit & 1 or frame & 4):
                canvas.fill(bit * canvas.width // 8, canvas.height - 1, 1, 1)
