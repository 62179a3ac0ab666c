"""The end of a game: its result, and then a page for each of its figures."""

from picotris.ui.drawing import icons
from picotris.ui.drawing.text import REST_FRAMES
from picotris.ui.screen import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picotris.game_round import Round

_PAGES = {
    "score": (icons.STAR, b"SCORE"),
    "level": (icons.LEVEL, b"LEVEL"),
    "lines": (icons.LINES, b"LINES"),
    "time": (icons.DELAY, b"TIME"),
    "pace": (icons.RATE, b"PIECES A SECOND"),
    "tetrises": (icons.FOUR, b"FOUR-LINE CLEARS"),
    "t_spins": (icons.SPIN, b"T-SPINS"),
    "longest_combo": (icons.CHAIN, b"COMBO"),
    "back": (icons.QUIT, b"MENU"),
}
# By the outcomes of `engine/versus.py`. A linked match may be left before the other side has answered.
_OUTCOMES = (
    (icons.CROSS, b"NO RESULT"),
    (icons.TROPHY, b"WON"),
    (icons.SKULL, b"LOST"),
    (icons.VERSUS, b"DRAW"),
)


class ResultScreen(Menu):
    def enter(self, subject: "Round") -> None:
        game = self._game = subject.game
        self._place = subject.place
        self._options = subject.spec.options
        self._deaf_ms = self.context.edition.deaf_ms if game.over else 0
        first = "time" if game.mode.line_goal and game.reached_goal() else "score"
        if game.mode.has_opponent and game.over:
            first = "outcome"
        self._pages = [first] + [page for page in self.context.edition.result_pages if page != first]
        if not self.has_back_button:
            self._pages.append("back")
        self.count = len(self._pages)
        self.index = 0
        self.restart()

    def compose(self) -> None:
        card, game, page = self.context.card, self._game, self._pages[self.index]
        if page == "outcome":
            self._compose_outcome(game)
            return
        icon, label = _PAGES[page]
        if not self.index:
            icon = self.context.edition.icon_of(game.mode)
            if self._place == 1:
                icon, label = icons.TROPHY, b"NEW BEST!"
            elif game.over and not game.reached_goal():
                icon = icons.SKULL
            if self._place > 1:
                label = f"PLACE {self._place}".encode()
        card.begin(icon, label)
        if page == "time":
            card.figure.add_time(game.time_ms)
        elif page == "pace":
            card.figure.add_hundredths(100_000 * game.pieces // max(game.time_ms, 1))
        elif page != "back":
            card.figure.add_number(getattr(game, page))

    def _compose_outcome(self, game: "Any") -> None:
        icon, label = _OUTCOMES[game.outcome]
        self.context.card.begin(icon, label + b": NEW BEST!" if self._place else label)
        if self._options["strength"] and self.context.canvas.height > 8:  # or it would hide who won
            self.context.card.figure.add_number(self._options["strength"])

    def handle(self, pressed: int, held: int) -> None:
        if self.age_ms >= self._deaf_ms:
            self._deaf_ms = 0
            super().handle(pressed, held)

    def confirm(self) -> None:
        if self._pages[self.index] == "back":
            self.app.back()
        else:
            self.app.open(self._game.mode.first_screen, self._game.mode, "menu")

    def paint(self, frame: int) -> None:
        """The trophy of a new best flashes, before anything else moves."""
        is_dark = self._place == 1 and not self.index and frame < REST_FRAMES and frame & 2
        self.context.card.draw(frame, not is_dark)
