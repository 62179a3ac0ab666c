"""The colour of each lit LED."""

from picotris.engine.field import HIDDEN_ROWS
from picotris.engine.shapes import NAMES, NO_PIECE
from picotris.ui.view.game_screen import GameScreen
from picotris_host.sim.panel import Point
from picotris_host.sim.positions import cells_of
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
    """Without `by_piece`, every lit LED is red."""

    def __init__(self, simulator: Simulator, by_piece: bool) -> None:
        self.colors = [LED_WHITE, *PIECE_COLORS.values()] if by_piece else [LED_RED]
        self._simulator = simulator
        self._by_piece = by_piece

    def leds(self) -> Leds:
        """The LEDs that the chips light, and no others."""
        simulator, tints = self._simulator, self._tints()
        return {point: tints.get(point, self.colors[0]) for point in simulator.panel.lit(simulator.chain)}

    def _tints(self) -> Leds:
        screen, layout = self._simulator.app.screen, self._simulator.board.layout
        if not (self._by_piece and isinstance(screen, GameScreen)):
            return {}
        game = screen.round.game
        field, piece = game.field, game.piece
        well = [(x, y) for x in range(field.width) for y in range(HIDDEN_ROWS, field.floor)]
        kinds = {(x, y - HIDDEN_ROWS): field.kind_at(x, y) for x, y in well if not field.fits(1, x, y)}
        for y in (game.landing_y, piece.y) if game.in_play else ():
            kinds |= dict.fromkeys(cells_of(piece.shape, piece.x, y), piece.kind)
        return {
            (layout.well_left + x, layout.well_top + y): PIECE_COLORS[NAMES[kind]]
            for (x, y), kind in kinds.items()
            if y >= 0 and kind != NO_PIECE
        }
