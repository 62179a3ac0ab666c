"""Shows the button that is down, and a mark for each that has worked."""

from picotris.config import BUTTON_NAMES
from picotris.ui import icons
from picotris.ui.controls import LEFT, RIGHT
from picotris.ui.screens.screen import Screen


class ButtonTest(Screen):
    """Every button is under test, so it ends by itself, or on left and right together."""

    timeout_ms = 6000

    def enter(self, origin: str) -> None:
        self.after_timeout = origin if origin == "settings" else "welcome"
        self._seen = self._held = 0
        super().enter(origin)

    def handle(self, pressed: int, held: int) -> "str | None":
        self._seen |= pressed
        self._held = held
        self.restart()
        return self.after_timeout if held == LEFT | RIGHT else None

    def compose(self) -> None:
        for bit, name in enumerate(BUTTON_NAMES):
            if self._held >> bit & 1:
                self.context.card.begin(icons.BUTTONS[bit]).add(name.upper().replace("_", " ").encode())
                return
        self.context.card.begin(icons.BUTTON).add(b"PRESS EACH BUTTON")

    def paint(self, frame: int) -> None:
        """Along the bottom edge, the mark of a button blinks until it has been pressed."""
        super().paint(frame)
        canvas = self.context.canvas
        for bit, name in enumerate(BUTTON_NAMES):
            if name in self.context.board.buttons and (self._seen >> bit & 1 or frame & 4):
                canvas.fill(bit * canvas.width // 8, canvas.height - 1, 1, 1)
