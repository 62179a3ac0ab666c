"""A side bar, which shows the score one digit at a time."""

from picotris.compat import const
from picotris.ui.view.hud import Hud

_DIGIT_FRAMES = const(10)
_DIGIT_LIT_FRAMES = const(8)


class SquareHud(Hud):
    _gauge_steps = 15

    def _tick_score(self, steered: bool) -> bool:
        # A new score waits for the end of the round, so that its digits are not mixed with the old.
        if self._frame == _DIGIT_FRAMES * ((self._score.width + 1) // 4 + 1):
            self._frame = 0
            self._write_score()
        return self._frame % _DIGIT_FRAMES % _DIGIT_LIT_FRAMES == 0

    def draw(self) -> None:
        game = self._game
        self._draw_walls()
        self._draw_piece(game.queue[0], 14, 0)
        self._draw_piece(game.held, 14, 5)
        column = 4 * (self._frame // _DIGIT_FRAMES)
        if self._sign_frames:
            self._canvas.paint(self._sign.columns, 0, 3, 13, 11)
        elif game.mode.line_goal or game.mode.time_limit_ms:
            self._draw_gauge(self._gauge)
        elif column < self._score.width and self._frame % _DIGIT_FRAMES < _DIGIT_LIT_FRAMES:
            self._canvas.paint(self._score.columns, column, 3, 13, 11)

    def _draw_gauge(self, lit: int) -> None:
        self._canvas.fill(13, 16 - lit // 3, 3, lit // 3)
        self._canvas.fill(13, 15 - lit // 3, lit % 3, 1)
