"""The HUD of 16x32: the score or a clock and the gauge above the well, and three next pieces beside it."""

from picotris.compat import const
from picotris.ui.view.hud import Hud

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.board import Layout
    from picotris.engine.game import Game
    from picotris.game.modes import Mode
    from picotris.ui.drawing.canvas import Canvas

_SCORE_FRAMES = const(16)  # for which the score takes the clock's place after a clear in Ultra


class TallHud(Hud):
    _gauge_steps = 16

    def __init__(self, canvas: "Canvas", layout: "Layout", game: "Game", mode: "Mode") -> None:
        super().__init__(canvas, layout, game, mode)
        self._frame = _SCORE_FRAMES
        self._written_seconds = -1
        self._tick_score(False)

    def on_lock(self) -> None:
        super().on_lock()
        if self.game.lock.lines and self._mode.time_limit_ms:
            self._frame = 0

    def draw(self) -> None:
        self._draw_walls()
        self._draw_previews()
        self._canvas.fill(0, 8, self._gauge, 1)
        (self._sign if self._sign_frames else self._score).draw(self._canvas, 0, 16, 1, 0)

    def _tick_score(self, steered: bool) -> bool:
        game, limit_ms = self.game, self.game.mode.time_limit_ms
        if self._frame < _SCORE_FRAMES or not (limit_ms or game.mode.line_goal):
            self._written_seconds = -1
            return self._write_score()
        seconds = (limit_ms - game.time_ms + 999 if limit_ms else game.time_ms) // 1000
        if seconds == self._written_seconds:
            return False
        self._written_seconds, self._written_score = seconds, -1
        self._score.clear()
        self._score.add_clock(min(seconds, 99 * 60 + 59))
        return True

    def _spell_score(self, score: int) -> None:
        """Only four digits fit, so 12345 shows as 12K. The pause screen has every digit."""
        text = self._score
        if score < 10_000:
            text.add_number(score)
        elif score < 1_000_000:
            text.add_number(score // 1000)
            text.add(b"K")
        else:
            tenths = score // (100_000 if score < 100_000_000 else 100_000_000)
            text.add_number(tenths // 10)
            if tenths < 100:
                text.add(b".")
                text.add_number(tenths % 10)
            text.add(b"M" if score < 100_000_000 else b"G")
