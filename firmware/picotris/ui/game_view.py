"""Draws a game: the stack, the piece and its ghost, the line-clear wipe, and the curtain at its end."""

from picotris.compat import const, micropython, ptr16
from picotris.engine.field import HIDDEN_ROWS, WALL_BITS
from picotris.engine.game import CLEARED, EMPTIED, ENDED, LOCKED, SPAWNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.game import Game
    from picotris.ui.canvas import Canvas
    from picotris.ui.hud import Hud

FRAME_MS = const(60)
CURTAIN_FRAMES = const(10)
_WIPE_FRAMES = const(5)
# The chips scan their LEDs on their own clocks, so a dimmed ghost would flicker. It blinks instead.
_GHOST_LIT_FRAMES = const(7)
_GHOST_FRAMES = const(12)


class GameView:
    def __init__(self, canvas: "Canvas", hud: "Hud") -> None:
        self._canvas = canvas
        self._frame_rows = canvas.rows
        self._hud = hud
        self._left = hud.well_left
        self._top = hud.well_top - HIDDEN_ROWS  # where the field's row 0 would be
        self._columns = (1 << hud.well[0]) - 1

    def begin(self, game: "Game", ghost: bool) -> None:
        self._game = game
        self._has_ghost = ghost and game.rules.has_ghost
        self._hud.begin(game)
        self.due_ms = FRAME_MS
        self.stale = True
        self.ghost_frame = self.curtain_frame = self._wipe_frame = 0
        # The rows being wiped, as in `Game.full_rows`. Classic may remove them before the wipe ends.
        self._wiped_rows = 0
        self.rows_are_gone = False

    def on_event(self, event: int) -> None:
        if event == LOCKED:
            self._hud.locked()
            self._wiped_rows = self._game.full_rows
            self._wipe_frame = 0
            self.rows_are_gone = False
            self.due_ms = FRAME_MS
        elif event == CLEARED:
            self.rows_are_gone = True
            self._end_finished_wipe()
        elif event == EMPTIED:
            self._wiped_rows = 0
        elif event == SPAWNED:
            self.ghost_frame = 0
        elif event == ENDED:
            self.due_ms = FRAME_MS
        else:
            return
        self.stale = True

    def advance(self, ms: int) -> None:
        self.due_ms -= ms
        if self.due_ms:
            return
        self.due_ms = FRAME_MS
        self.stale = True
        self._hud.tick()
        self.ghost_frame = (self.ghost_frame + 1) % _GHOST_FRAMES
        if self._wiped_rows:
            self._wipe_frame += 1
            self._end_finished_wipe()
        if self._game.over:
            self.curtain_frame += 1

    def _end_finished_wipe(self) -> None:
        if self.rows_are_gone and self._wipe_frame >= _WIPE_FRAMES:
            self._wiped_rows = 0
            self.rows_are_gone = False

    def draw(self) -> bool:
        """A move redraws only the well; everything else waits for an event or the next frame."""
        game = self._game
        if self.stale:
            self.stale = False
            self._canvas.clear()
            self._hud.draw()
        elif not game.changed:
            return False
        game.changed = False
        self._draw_stack(self._wipe_cells() if self._wiped_rows else 0)
        if game.in_play:
            piece = game.piece
            self._draw_shape(piece.shape, piece.x, piece.y)
            if self._has_ghost and self.ghost_frame < _GHOST_LIT_FRAMES:
                self._draw_shape(piece.shape, piece.x, game.landing_y)
        elif game.over:
            self._draw_curtain()
        return True

    def _wipe_cells(self) -> int:
        """A full row opens from the middle."""
        half = self._game.field.width // 2
        gone = min(self._wipe_frame * half // (_WIPE_FRAMES - 1), half)
        return self._columns ^ ((1 << 2 * gone) - 1) << half - gone

    def _draw_curtain(self) -> None:
        field = self._game.field
        height = min(self.curtain_frame * field.height // (CURTAIN_FRAMES - 1), field.height)
        self._canvas.fill(self._left, self._top + field.floor - height, field.width, height)

    @micropython.viper
    def _draw_stack(self, wipe_cells: int) -> object:
        frame = ptr16(self._frame_rows)
        rows = ptr16(self._game.field.rows)
        y = source = int(self._game.field.floor) - 1
        hidden = int(HIDDEN_ROWS)
        wall = int(WALL_BITS)
        left = int(self._left)
        top = int(self._top)
        columns = int(self._columns)
        around = columns << left ^ 0xFFFF
        wiped_rows = int(self._wiped_rows)
        wiped_y = int(self._game.locked_y)
        while y >= hidden:
            cells = rows[source] >> wall & columns
            source -= 1
            if wiped_rows and y >= wiped_y and y < wiped_y + 4 and wiped_rows >> y - wiped_y & 1:
                cells = wipe_cells
                source += int(self.rows_are_gone)
            frame[top + y] = frame[top + y] & around | cells << left
            y -= 1

    @micropython.viper
    def _draw_shape(self, shape: int, x: int, y: int) -> object:
        frame = ptr16(self._frame_rows)
        hidden = int(HIDDEN_ROWS)
        top = int(self._top)
        shift = x + int(self._left) + 4  # x may be negative
        while shape:
            if y >= hidden:
                frame[top + y] = frame[top + y] | (shape & 15) << shift >> 4
            shape >>= 4
            y += 1
