"""What a match adds to the HUD: the opponent's height, and the garbage that waits."""

from picotris.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.drawing.canvas import Canvas
    from picotris.ui.view.hud import Hud
    from picotris.versus.game import VersusGame

TEMPORARY = True

_BLINK_FRAMES = const(8)
_DARK_FRAMES = const(5)


class VersusHud:
    """Wraps the layout's `hud`, whose gauge shows the height.

    For each row of garbage that waits, one pixel of the wall blinks. A panel with no wall shows nothing.
    """

    def __init__(self, hud: "Hud", canvas: "Canvas", game: "VersusGame") -> None:
        self._hud = hud
        self._canvas = canvas
        self._game = game
        self._height = game.opponent_height
        self._waiting = self._frame = self._dark_pixels = 0

    def on_lock(self) -> None:
        self._hud.on_lock()

    def tick(self) -> bool:
        game = self._game
        has_changed = self._hud.tick()
        if game.opponent_height != self._height:
            self._height = game.opponent_height
            has_changed = self._hud.read_gauge() or has_changed
        self._frame = (self._frame + 1) % _BLINK_FRAMES if game.waiting == self._waiting else 0
        self._waiting = game.waiting
        dark_pixels = self._dark_pixels
        self._dark_pixels = game.waiting if self._frame < _DARK_FRAMES else 0
        return has_changed or dark_pixels != self._dark_pixels

    def draw(self) -> None:
        self._hud.draw()
        if self._hud.walls:
            x, y, width, height = self._hud.walls[0]
            if width == 1:  # a side wall, from the floor up
                rows = min(self._dark_pixels, height)
                self._canvas.erase(x, y + height - rows, 1, rows)
            else:  # the line above the well, from the left
                self._canvas.erase(x, y, min(self._dark_pixels, width), 1)
