"""The colour of each lit LED. A real panel has one, so the pieces' colours are kept here on the host."""

from picotris.engine.field import HIDDEN_ROWS
from picotris.engine.game import CLEARED, EMPTIED, LOCKED, Game
from picotris.engine.piece import Piece
from picotris.engine.shapes import NAMES
from picotris.ui.hud import HUDS
from picotris.ui.screens.play import GameScreen
from picotris_host.sim.panel import Point
from picotris_host.sim.simulator import Simulator

Color = tuple[int, int, int]
Leds = dict[Point, Color]

LED_RED: Color = (255, 48, 24)
LED_WHITE: Color = (200, 200, 200)  # beside coloured pieces, of which one is red
PIECE_COLORS: dict[str, Color] = {
    "I": (0, 215, 255),
    "J": (48, 96, 255),
    "L": (255, 135, 0),
    "O": (255, 215, 0),
    "S": (0, 215, 64),
    "T": (190, 80, 255),
    "Z": (255, 32, 48),
}


class Tinter:
    """Make it before the first piece locks. Without `by_piece`, every lit LED is red."""

    def __init__(self, simulator: Simulator, by_piece: bool) -> None:
        self.colors = [LED_WHITE, *PIECE_COLORS.values()] if by_piece else [LED_RED]
        self._simulator = simulator
        self._game = simulator.game if by_piece else None
        self._stack: Leds = {}
        self._stack_before_clear: Leds = {}
        if by_piece:
            simulator.observers.append(self._observe)

    def leds(self) -> Leds:
        """The LEDs that the chips light, and no others."""
        simulator, tints = self._simulator, self._tints()
        return {point: tints.get(point, self.colors[0]) for point in simulator.panel.lit(simulator.chain)}

    def _observe(self, game: Game, event: int) -> None:
        if game is not self._game or event == EMPTIED:
            self._game = game
            self._stack = {}
        if event == LOCKED:
            self._stack |= _cells(game.piece, game.piece.y)
        elif event == CLEARED:
            full = [game.locked_y + row for row in range(4) if game.full_rows >> row & 1]
            self._stack_before_clear = self._stack
            self._stack = {
                (x, y + sum(row > y for row in full)): color
                for (x, y), color in self._stack.items()
                if y not in full
            }

    def _tints(self) -> Leds:
        app, game = self._simulator.app, self._game
        if not (game and isinstance(app.screen, GameScreen)):
            return {}
        # While a wipe lasts, the panel shows the rows above it where they were.
        cells = self._stack_before_clear if app.context.view.rows_are_gone else self._stack
        if game.in_play:
            cells = _cells(game.piece, game.landing_y) | cells | _cells(game.piece, game.piece.y)
        hud = HUDS[self._simulator.board.size]
        return {
            (hud.well_left + x, hud.well_top + y - HIDDEN_ROWS): color
            for (x, y), color in cells.items()
            if y >= HIDDEN_ROWS
        }


def _cells(piece: Piece, y: int) -> Leds:
    color = PIECE_COLORS[NAMES[piece.kind]]
    return {(piece.x + bit % 4, y + bit // 4): color for bit in range(16) if piece.shape >> bit & 1}
