"""A side bar, with the next and held pieces and room for one digit at a time."""

from picotris.compat import const, micropython
from picotris.ui.view.hud import SIGN_FRAMES, Hud

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.layouts import Layout
    from picotris.ui.drawing.canvas import Canvas

_DIGIT_FRAMES = const(10)
_DIGIT_LIT_FRAMES = const(8)


class SideHud(Hud):
    _gauge_steps = 15

    def __init__(self, canvas: "Canvas", layout: "Layout") -> None:
        super().__init__(canvas, layout)
        self._places = (14, canvas.height - 11), (14, layout.well_top)

    def _tick_score(self, steered: bool) -> bool:
        # A new score waits for its last digit to pass, so that its digits are not mixed with the old.
        if self._frame == _DIGIT_FRAMES * ((self._score.width + 1) // 4 + 1):
            self._frame = 0
            self._write_score()
        return self._frame % _DIGIT_FRAMES % _DIGIT_LIT_FRAMES == 0

    @micropython.native
    def draw(self) -> None:
        game, canvas = self._game, self._canvas
        digit_top = canvas.height - 5
        self._draw_walls()
        self._draw_piece(game.queue[0], 14, self._layout.well_top)
        self._draw_piece(game.held, 14, digit_top - 6)
        has_gauge_above = self._layout.well_top > 1
        if has_gauge_above:
            canvas.fill(0, 0, self._gauge, 1)
        column = 4 * (self._frame // _DIGIT_FRAMES)
        if self._sign_frames:
            canvas.paint(self._sign.columns, self._sign_column(), 3, 13, digit_top)
        elif not has_gauge_above and (
            game.mode.line_goal or game.mode.time_limit_ms or game.mode.has_opponent
        ):
            canvas.fill(13, 16 - self._gauge // 3, 3, self._gauge // 3)
            canvas.fill(13, 15 - self._gauge // 3, self._gauge % 3, 1)
        elif column < self._score.width and self._frame % _DIGIT_FRAMES < _DIGIT_LIT_FRAMES:
            canvas.paint(self._score.columns, column, 3, 13, digit_top)

    def _sign_column(self) -> int:
        """A sign that lasts longer than others is a number, whose digits come in turn."""
        return 4 * ((self._sign_length - self._sign_frames) // SIGN_FRAMES)
