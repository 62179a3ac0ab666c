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
        self.steered = False  # whether a button was pressed for this piece
        self.ghost_frame = self.curtain_frame = self._wipe_frame = 0
        # The rows being wiped, as in `Game.full_rows`. Classic may remove them before the wipe ends.
        self._wiped_rows = 0
        self.rows_are_gone = False

    def on_event(self, event: int) -> None:
        if event == LOCKED:
            self._hud.locked()
            self.steered = False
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
        self.stale = True

    def tick(self) -> None:
        """Go on to the next frame. The caller counts `due_ms` down and calls this at 0."""
        self.due_ms = FRAME_MS
        if self._hud.tick(self.steered):
            self.stale = True
        self.ghost_frame = (self.ghost_frame + 1) % _GHOST_FRAMES
        if self._has_ghost and self.ghost_frame % _GHOST_LIT_FRAMES == 0:
            self._game.changed = True
        if self._wiped_rows:
            self._wipe_frame += 1
            self._end_finished_wipe()
            self.stale = True
        if self._game.over:
            self.curtain_frame += 1
            self.stale = True

    def _end_finished_wipe(self) -> None:
        if self.rows_are_gone and self._wipe_frame >= _WIPE_FRAMES:
            self._wiped_rows = 0
            self.rows_are_gone = False

    def draw(self) -> bool:
        """A move redraws only the well."""
        game = self._game
        if self.stale:
            self.stale = False
            self._canvas.clear()
            self._hud.draw()
        elif not game.changed:
            return False
        game.changed = False
        self._draw_stack()
        if self._wiped_rows:
            self._draw_wipe(self._wipe_cells())
        if game.in_play:
            shows_ghost = self._has_ghost and self.ghost_frame < _GHOST_LIT_FRAMES
            self._draw_piece(game.landing_y if shows_ghost else game.piece.y)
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
    def _draw_stack(self) -> object:
        field = self._game.field
        frame = ptr16(self._frame_rows)
        rows = ptr16(field.rows)
        y = int(HIDDEN_ROWS)
        floor = int(field.floor)
        target = y + int(self._top)
        well = int(self._columns) << int(self._left)
        shift = int(WALL_BITS) - int(self._left)
        while y < floor:
            frame[target] ^= (frame[target] ^ rows[y] >> shift) & well
            target += 1
            y += 1

    @micropython.viper
    def _draw_wipe(self, cells: int) -> object:
        """Draw over the wiped rows, after lifting the stack back above any that are gone."""
        frame = ptr16(self._frame_rows)
        left = int(self._left)
        well = int(self._columns) << left
        first = int(self._top) + int(HIDDEN_ROWS)
        row = 3
        while row >= 0:
            y = int(self._top) + int(self._game.locked_y) + row
            if int(self._wiped_rows) >> row & 1 and y >= first:
                if self.rows_are_gone:
                    for above in range(first, y):
                        frame[above] ^= (frame[above] ^ frame[above + 1]) & well
                frame[y] ^= (frame[y] ^ cells << left) & well
            row -= 1

    @micropython.viper
    def _draw_piece(self, ghost_y: int) -> object:
        frame = ptr16(self._frame_rows)
        piece = self._game.piece
        hidden = int(HIDDEN_ROWS)
        top = int(self._top)
        shape = int(piece.shape)
        y = int(piece.y)
        shift = int(piece.x) + int(self._left) + 4  # x may be negative
        while shape:
            cells = (shape & 15) << shift >> 4
            if y >= hidden:
                frame[top + y] |= cells
            if ghost_y >= hidden:
                frame[top + ghost_y] |= cells
            shape >>= 4
            y += 1
            ghost_y += 1
