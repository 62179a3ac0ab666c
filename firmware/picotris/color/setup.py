"""Finds a WS2812 panel's LED order and colour order by buttons, while it may still be scrambled.

The player first makes a wedge solid, then makes an F read rightly, and last makes an R red and a G green.
"""

from picotris.color.inks import GREEN, RED
from picotris.compat import const
from picotris.drivers.led_map import COLOR_ORDERS, COLUMNS, LED_ORDERS, STRAIGHT
from picotris.engine.controls import BACK, CONFIRM, sideways
from picotris.ui import screens
from picotris.ui.drawing.text import Text
from picotris.ui.screens.setup import SetupScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.screen import Tints

TEMPORARY = True

_WEDGE = const(0)
_LETTER = const(1)
_COLORS = const(2)
_PATHS = (0, STRAIGHT, COLUMNS, COLUMNS | STRAIGHT)


class ColorSetupScreen(SetupScreen):
    """Its three steps are its own. Opening, leaving and giving up work as in the set-up of modules."""

    def handle(self, pressed: int, held: int) -> None:
        if self.means_back(pressed, held):
            pressed = BACK
        if pressed & BACK and self._step == _WEDGE:
            self.app.back()
        elif pressed & CONFIRM and self._step == _COLORS:
            wiring = self.context.settings.wiring = self._wiring
            orders = {"led_order": LED_ORDERS[wiring[0]], "color_order": COLOR_ORDERS[wiring[1]]}
            self.context.settings.store("leds", orders)
            self.app.open(screens.BUTTON_TEST, over=self.app.home())
        elif pressed & (CONFIRM | BACK):
            self._step += 1 if pressed & CONFIRM else -1
            self._begin_step()
        elif sideways(pressed):
            self._turn(sideways(pressed))
            self.restart()

    def _begin_step(self) -> None:
        self._first_order = self._wiring[0]
        self._turns = 0
        self.restart()

    def _turn(self, direction: int) -> None:
        self._turns += direction
        if self._step == _WEDGE:
            self._wiring[0] = self._first_order ^ _PATHS[self._turns % 4]
        elif self._step == _LETTER:
            # Try the four corners. On a square, swapping rows and columns also leaves the wedge solid.
            canvas = self.context.canvas
            self._wiring[0] = self._first_order ^ self._turns % (8 if canvas.width == canvas.height else 4)
        else:
            self._wiring[1] = (self._wiring[1] + direction) % len(COLOR_ORDERS)

    def paint(self, frame: int) -> None:
        canvas = self.context.canvas
        width, height = canvas.width, canvas.height
        canvas.clear()
        if self._step == _WEDGE:
            for y in range(height):
                canvas.fill(0, y, 1 + y * width // height, 1)
        elif self._step == _LETTER:
            stroke = width // 4
            canvas.fill(1, 1, stroke, height - 2)
            canvas.fill(1, 1, width - 2, stroke)
            canvas.fill(1, height // 2, width - 2 - stroke, stroke - 1)
        else:
            letters = Text(8)
            letters.add(b"RG")
            canvas.paint(letters.columns, 0, letters.width, width // 2 - 4, height // 2 - 3)

    def tint(self, tints: "Tints") -> None:
        tints.plain()
        if self._step == _COLORS:
            half, height = self.context.canvas.width // 2, self.context.canvas.height
            tints.box(0, 0, half, height, RED)
            tints.box(half, 0, half, height, GREEN)
