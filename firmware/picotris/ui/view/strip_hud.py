"""The HUD of 8x24 and 8x32: one module above the well. After a clear, the score takes it for a moment."""

from picotris.ui.drawing.text import REST_FRAMES
from picotris.ui.view.hud import Hud

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.board import Layout
    from picotris.engine.game import Game
    from picotris.game.modes import Mode
    from picotris.ui.drawing.canvas import Canvas


class StripHud(Hud):
    _gauge_steps = 8

    def __init__(self, canvas: "Canvas", layout: "Layout", game: "Game", mode: "Mode") -> None:
        super().__init__(canvas, layout, game, mode)
        self._score_frames = 0  # for how long the score shows; 0 while it does not

    def on_lock(self) -> None:
        super().on_lock()
        self._score_frames = 0
        if self.game.lock.lines and self._mode.shows_score:
            self._write_score()
            self._frame = 0
            overflow = self._score.width - 8
            self._score_frames = REST_FRAMES + (overflow + 3 if overflow > 0 else 0)

    def shows_previews(self) -> bool:
        return not (self._sign_frames or self._score_frames)

    def _tick_score(self, steered: bool) -> bool:
        shows_score = self._score_frames > 0
        if steered or self._frame >= self._score_frames:  # someone who plays on needs the next piece
            self._score_frames = 0
        return shows_score

    def draw(self) -> None:
        canvas = self._canvas
        self._draw_walls()
        if self._sign_frames:
            self._sign.draw(canvas, 0, 8, 1, self._sign_length - self._sign_frames, False)
        elif self._score_frames:
            self._score.draw(canvas, 0, 8, 1, self._frame)
        else:
            self._draw_previews()
            canvas.fill(0, 5, self._gauge, 1)
