"""The score and the gauge above the well, and three next pieces beside it."""

from picotris.ui.view.hud import Hud


class TallHud(Hud):
    _gauge_steps = 16

    def _tick_score(self, steered: bool) -> bool:
        return self._write_score() or self._score.width > 16

    def draw(self) -> None:
        game = self._game
        self._draw_walls()
        for index in range(len(game.queue)):
            self._draw_piece(game.queue[index], 14, 11 + 5 * index)
        self._draw_piece(game.held, 14, 28)
        self._canvas.fill(0, 8, self._gauge, 1)
        if self._sign_frames:
            self._sign.draw(self._canvas, 0, 16, 1, 0)
        else:
            self._score.draw(self._canvas, 0, 16, 1, self._frame)
