"""What surrounds the well on each size of panel: walls, next and held pieces, gauge, score and flourishes."""

from picotris.compat import const
from picotris.engine.game import FOUR_LINES, NEW_LEVEL, PERFECT_CLEAR, SPIN
from picotris.ui.canvas import read_pictures
from picotris.ui.text import REST_FRAMES, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.game import Game
    from picotris.ui.canvas import Canvas

# The pieces stand upright, which makes each two columns wide. The last is an empty hold.
_PREVIEWS = read_pictures("""
#. ## #. ## #. #. .# ..
#. #. #. ## ## ## ## ..
#. #. ## .. .# #. #. ..
#. .. .. .. .. .. .. ..
""")
# A square panel has room for the first glyph only.
_SIGNS = {FOUR_LINES: b"4!", SPIN: b"T!", PERFECT_CLEAR: b"**", NEW_LEVEL: b"^^"}
_SIGN_FRAMES = const(8)
_SCORE_WIDTH = const(36)  # nine digits
_FRAME_MASK = const(0xFFFFFF)

_DIGIT_FRAMES = const(10)
_DIGIT_LIT_FRAMES = const(8)


class Hud:
    """What changes with time changes in `tick`, so the picture does not depend on when it is drawn."""

    well: "tuple[int, int]"
    well_left: int
    well_top: int
    _gauge_steps: int

    def __init__(self, canvas: "Canvas") -> None:
        self._canvas = canvas
        self._score = Text(_SCORE_WIDTH)
        self._sign = Text(8)

    def begin(self, game: "Game") -> None:
        self._game = game
        self._feats = self._sign_frames = self._frame = 0
        self._gauge = game.progress(self._gauge_steps)
        self._written_score = -1
        self._write_score()

    def locked(self) -> None:
        self._feats |= self._game.feats
        self._gauge = self._game.progress(self._gauge_steps)
        if not self._sign_frames:
            self._next_sign()

    def tick(self, steered: bool) -> bool:
        """Returns whether the picture may have changed."""
        gauge = self._gauge
        if self._game.mode.time_limit_ms:
            self._gauge = self._game.progress(self._gauge_steps)
        if self._sign_frames:
            self._sign_frames -= 1
            if not self._sign_frames:
                self._next_sign()
            return True
        self._frame = (self._frame + 1) & _FRAME_MASK
        return self._tick_score(steered) or gauge != self._gauge

    def draw(self) -> None:
        """Draw on a cleared canvas."""
        raise NotImplementedError

    def _tick_score(self, steered: bool) -> bool:
        raise NotImplementedError

    def _next_sign(self) -> None:
        feat = self._feats & -self._feats
        if feat:
            self._feats ^= feat
            self._sign_frames = _SIGN_FRAMES
            self._sign.clear()
            self._sign.add(_SIGNS[feat])

    def _write_score(self) -> bool:
        """Returns whether it is new."""
        if self._game.score == self._written_score:
            return False
        self._written_score = self._game.score
        self._score.clear()
        self._score.add_number(self._written_score)
        return True

    def _draw_piece(self, kind: int, x: int, y: int) -> None:
        self._canvas.paint(_PREVIEWS[kind], 0, 2, x, y)

    def _draw_walls(self) -> None:
        """During a flourish, dashes run up the walls."""
        canvas, top, height = self._canvas, self.well_top, self.well[1]
        dashes = _dashes(self._sign_frames)
        canvas.dashed_column(0, top, height, dashes)
        canvas.dashed_column(11, top, height, dashes)
        canvas.fill(0, top + height, 12, 1)


class _StripHud(Hud):
    """8x32: everything shares the top module, which the score takes for a moment after a clear."""

    well = (8, 24)
    well_left = 0
    well_top = 8
    _gauge_steps = 8

    def begin(self, game: "Game") -> None:
        super().begin(game)
        self._score_frames = 0

    def locked(self) -> None:
        super().locked()
        self._score_frames = 0
        if self._game.full_rows and not self._game.mode.line_goal:
            self._write_score()
            self._frame = 0
            overflow = self._score.width - 8
            self._score_frames = REST_FRAMES + (overflow + 3 if overflow > 0 else 0)

    def _tick_score(self, steered: bool) -> bool:
        shows_score = self._score_frames > 0
        if steered or self._frame >= self._score_frames:  # someone who plays on needs the next piece
            self._score_frames = 0
        return shows_score

    def draw(self) -> None:
        canvas = self._canvas
        canvas.dashed_row(7, _dashes(self._sign_frames))
        if self._sign_frames:
            self._sign.draw(canvas, 0, 8, 1, 0)
        elif self._score_frames:
            self._score.draw(canvas, 0, 8, 1, self._frame)
        else:
            self._draw_piece(self._game.held, 0, 0)
            self._draw_piece(self._game.queue[0], 6, 0)
            canvas.fill(0, 5, self._gauge, 1)


class _SquareHud(Hud):
    """16x16: a side bar, which shows the score one digit at a time."""

    well = (10, 15)
    well_left = 1
    well_top = 0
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


class _TallHud(Hud):
    """16x32: the score and the gauge above the well, and three next pieces beside it."""

    well = (10, 20)
    well_left = 1
    well_top = 11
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


def _dashes(sign_frames: int) -> int:
    """A pattern of four pixels to repeat along a border: solid, or two lit that move with each frame."""
    return 0b00110011 >> (-sign_frames & 3) & 15 if sign_frames else 15


HUDS: "dict[str, type[Hud]]" = {"8x32": _StripHud, "16x16": _SquareHud, "16x32": _TallHud}
