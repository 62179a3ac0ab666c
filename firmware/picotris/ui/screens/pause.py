"""The pause menu. While it rests on its first item, it shows how the game stands."""

from picotris.compat import const
from picotris.ui.drawing import icons
from picotris.ui.drawing.canvas import FRAME_MS
from picotris.ui.screen import Menu
from picotris.ui.view.hud import PREVIEWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.game_round import Round

_SCORE_FRAMES = const(80)
_FACT_FRAMES = const(40)


class PauseScreen(Menu):
    def enter(self, subject: "Round") -> None:
        self.round = subject
        self._items = self.context.edition.pause_menu
        self.count = len(self._items)
        self.resume()

    def resume(self) -> None:
        self.index = 0
        self.restart()

    def compose(self) -> None:
        self._show_fact(0)

    def paint(self, frame: int) -> None:
        if not self.index and not 0 <= frame - self._first_frame < self._frames:
            self._show_fact(self._fact + 1)
            self.context.card.set_place(0, self.count)
        self.context.card.draw(frame - self._first_frame)

    def confirm(self) -> None:
        name, round_ = self._items[self.index].name, self.round
        if name == "resume":
            self.app.back()
        elif name == "restart":
            round_.finish()
            self.app.open(round_.spec.mode.first_screen, round_.spec.mode, "menu")
        elif name == "quit":
            round_.finish()
            self.app.open("result", round_, "menu")
        else:
            self.app.open(name)

    def _show_fact(self, fact: int) -> None:
        card, game, item = self.context.card, self.round.game, self._items[self.index]
        facts: "list[tuple[bytearray, bytes, int | bytearray]]" = [(item.icon, item.label, game.score)]
        if self.context.board.layout.hud == "bare_hud":
            facts.append((icons.NEXT, b"NEXT", PREVIEWS[game.queue[0]]))
            if game.rules.has_hold:
                facts.append((icons.HOLD, b"HELD", PREVIEWS[game.held]))
        facts += [(icons.LEVEL, b"LEVEL", game.level), (icons.LINES, b"LINES", game.lines)]
        self._fact = fact % len(facts)
        icon, label, value = facts[self._fact]
        card.begin(icon, label)
        if not isinstance(value, int):
            card.figure.add_picture(value)
        elif not self.index:
            card.figure.add_number(value)
        self._first_frame = self.age_ms // FRAME_MS
        self._frames = max(card.frames(), _FACT_FRAMES if self._fact else _SCORE_FRAMES)
