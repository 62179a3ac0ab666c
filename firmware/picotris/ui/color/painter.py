"""Gives each pixel of the one-bit frame an ink, from what the top screen is showing.

The screens know nothing of colour, so a panel without it pays nothing. The methods of a game are kept
small or viper: a larger one borrows its frame from the heap, and finding room there takes 0.4 ms.
For the `+ 0` in an index, see `compat.ptr16`.
"""

from picotris import inks
from picotris.compat import micropython, ptr8, ptr16, ptr32
from picotris.engine.field import HIDDEN_ROWS, WALL_BITS
from picotris.inks import GHOST, GREY, PIECE, WALL, WHITE, YELLOW
from picotris.ui.drawing import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picotris.app import App
    from picotris.engine.game import Game
    from picotris.game_round import Round
    from picotris.ui.view.hud import Hud

_RAINBOW = (inks.RED, inks.ORANGE, YELLOW, inks.GREEN, inks.CYAN, inks.BLUE, inks.PURPLE)
# Any other icon is cyan.
_ICON_INKS = {
    id(icon): ink
    for ink, group in (
        (inks.RED, (icons.ULTRA, icons.SKULL, icons.QUIT, icons.CROSS, icons.NO_SAVE, icons.BIN)),
        (inks.ORANGE, (icons.SPRINT, icons.RESTART, icons.SLIDERS, icons.LEVEL, icons.CHAIN)),
        (YELLOW, (icons.TROPHY, icons.STAR, icons.SUN, icons.MOON)),
        (inks.GREEN, (icons.ZEN, icons.PLAY, icons.LINES, icons.BUTTON)),
        (inks.BLUE, (icons.CLASSIC, icons.GHOST, icons.TILES)),
        (inks.PURPLE, (icons.LOGO, icons.HELP, icons.NOTE, icons.SPIN)),
    )
    for icon in group
}


class Painter:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._canvas = canvas = app.context.canvas
        self._inks = bytearray(16 * canvas.height)
        self._view: "Any" = None
        self._hud_draws = 0
        layout = app.context.board.layout
        self._left, self._top = left, top = layout.well_left, layout.well_top
        width, height = layout.well
        self._walls: "tuple[tuple[int, int, int, int], ...]" = ((0, top - 1, width, 1),) if top else ()
        if left:
            sides = (left - 1, top, 1, height), (left + width, top, 1, height)
            self._walls = sides + ((left - 1, top + height, width + 2, 1),)

    def paint(self) -> bytearray:
        """The ink of pixel (x, y) is at 16 * y + x, and stays there until the next call."""
        screen: "Any" = self.app.screen
        view = getattr(screen, "view", None)
        if view:
            self._game: "Game" = screen.round.game
            if view is not self._view or view.hud_draws != self._hud_draws:  # a move changes only the well
                self._hud_draws = view.hud_draws
                self._paint_hud(view.hud)
            self._paint_well(screen.round)
        elif screen.name == "setup":
            self._paint_swatches(screen)
        else:
            self._paint_card(screen)
        self._view = view
        return self._inks

    def _paint_swatches(self, screen: "Any") -> None:
        self._tint_all(WHITE)
        for x, y, width, height, ink in screen.swatches:
            self._tint(x, y, width, height, ink)

    def _paint_card(self, screen: "Any") -> None:
        card = self.app.shown_card()
        if screen.name == "pause" and (card.icon is icons.NEXT or card.icon is icons.HOLD):
            game = screen.round.game
            self._tint_all(PIECE + (game.held if card.icon is icons.HOLD else game.queue[0]))
            return
        self._tint_all(WHITE)
        if card.icon_top is not None:
            ink = _ICON_INKS.get(id(card.icon), inks.CYAN)
            self._tint((self._canvas.width - 8) // 2, card.icon_top, 8, 7, ink)

    def _paint_hud(self, hud: "Hud") -> None:
        frames = hud.flourish_frames()
        self._tint_all(YELLOW if frames else WHITE)
        self._places = hud.preview_places()
        self._tint_walls_and_previews(_RAINBOW[frames // 2 % 7] if frames else WALL)

    def _paint_well(self, round_: "Round") -> None:
        game = round_.game
        self._ink_stack()
        if game.in_play:
            # The one-bit ghost blinks. This one is inked whether that is lit or not.
            if round_.spec.options["ghost"] and game.rules.has_ghost:
                self._ink_piece(game.landing_y, GHOST + game.piece.kind)
            self._ink_piece(game.piece.y, PIECE + game.piece.kind)
        if round_.countdown_ms:
            self._tint_count()

    def _tint_count(self) -> None:
        field = self._game.field
        self._tint(self._left + field.width // 2 - 3, self._top + field.height // 2 - 3, 5, 7, WHITE)

    @micropython.viper
    def _tint_walls_and_previews(self, wall_ink: int) -> object:
        for x, y, width, height in self._walls:
            self._tint(x, y, width, height, wall_ink)
        game = self._game
        index = 0
        for x, y in self._places:
            if index <= int(len(game.queue)):
                kind = game.queue[index - 1] if index else game.held
                self._tint(x, y, 2, 4, int(PIECE) + int(kind))
            index += 1

    def _tint_all(self, ink: int) -> None:
        self._tint(0, 0, self._canvas.width, self._canvas.height, ink)

    @micropython.viper
    def _tint(self, x: int, y: int, width: int, height: int, ink: int) -> object:
        """Within this box, what is lit gets the ink and the rest is dark."""
        pixels = ptr8(self._inks)
        frame = ptr16(self._canvas.rows)
        while height:
            height -= 1
            lit = frame[y + height] >> x
            pixel = ((y + height) << 4) + x
            end = pixel + width
            while pixel < end:
                pixels[pixel] = ink * (lit & 1)
                lit >>= 1
                pixel += 1

    @micropython.viper
    def _ink_stack(self) -> object:
        """The whole well. What is lit without being filled is grey, as the curtain is to be."""
        field = self._game.field
        pixels = ptr8(self._inks)
        frame = ptr16(self._canvas.rows)
        rows = ptr16(field.rows)
        kinds = ptr32(field.kinds)
        left = int(self._left)
        top = int(self._top)
        hidden = int(HIDDEN_ROWS)
        wall_bits = int(WALL_BITS)
        first_ink = int(PIECE)
        grey = int(GREY)
        width = int(field.width)
        for y in range(int(field.height)):
            lit = frame[top + y] >> left
            filled = rows[hidden + y] >> wall_bits
            row_kinds = kinds[hidden + y]
            pixel = ((top + y) << 4) + left
            for x in range(width):
                ink = 0
                if lit >> x & 1:
                    ink = first_ink + (row_kinds >> 3 * x & 7) if filled >> x & 1 else grey
                pixels[pixel + x] = ink

    @micropython.viper
    def _ink_piece(self, y: int, ink: int) -> object:
        piece = self._game.piece
        pixels = ptr8(self._inks)
        shape = int(piece.shape)
        y -= int(HIDDEN_ROWS)
        corner = 16 * (int(self._top) + y) + int(self._left) + int(piece.x)
        for cell in range(16):
            if shape >> cell & 1 and y + (cell >> 2) >= 0:
                pixels[corner + 16 * (cell >> 2) + (cell & 3)] = ink
