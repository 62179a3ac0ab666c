"""The end of a game: the whole score, and a celebration for a new best."""

from picotris.compat import const
from picotris.engine.controls import BACK, CONFIRM
from picotris.ui.drawing import icons
from picotris.ui.drawing.card import add_level_and_lines
from picotris.ui.screen import CardScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.game_round import Round

_SPARK_SPACING = const(5)
_EXTRA_REST_FRAMES = const(20)  # before the score scrolls away


class ResultScreen(CardScreen):
    def enter(self, subject: "Round") -> None:
        self._game = subject.game
        self._place = subject.place
        self.restart()

    def compose(self) -> None:
        card, game = self.context.card, self._game
        if self._place == 1:
            title = card.begin(icons.TROPHY)
        else:
            title = card.begin(
                icons.SKULL
                if game.over and not game.reached_goal()
                else self.context.edition.icon_of(game.mode)
            )
        is_timed = game.mode.line_goal and game.reached_goal()
        if is_timed:
            title.add_time(game.time_ms)
        else:
            title.add_number(game.score)
        detail = card.detail()
        if self._place == 1:
            detail.add(b"NEW BEST!  ")
        elif self._place:
            detail.add(f"PLACE {self._place}  ".encode())
        if is_timed:
            detail.add(f"SCORE {game.score}  ".encode())
        add_level_and_lines(detail, game)

    def handle(self, pressed: int, held: int) -> None:
        if self._game.over and self.age_ms < self.context.edition.deaf_ms:
            return
        if pressed & CONFIRM:
            self.app.open("ready", self._game.mode, "menu")
        elif pressed & BACK:
            self.app.back()

    def paint(self, frame: int) -> None:
        super().paint(max(frame - _EXTRA_REST_FRAMES, 0))
        if self._place == 1:
            self._paint_confetti(frame)

    def _paint_confetti(self, frame: int) -> None:
        """Sparks fall wherever the trophy and the text leave room."""
        canvas = self.context.canvas
        for x in range(canvas.width):
            beside_trophy = abs(2 * x + 1 - canvas.width) > 9
            for y in range((frame // 2 + 3 * x) % _SPARK_SPACING, canvas.height, _SPARK_SPACING):
                if (beside_trophy and y < 8) or y >= 28 or (canvas.height > 16 and y < 2):
                    canvas.fill(x, y, 1, 1)
