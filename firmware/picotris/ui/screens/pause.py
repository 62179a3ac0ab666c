"""The pause menu. While it rests on its first item, it shows how the game stands."""

from picotris.compat import const
from picotris.ui.drawing import Icons
from picotris.ui.drawing.canvas import FRAME_MS
from picotris.ui.screen import Menu
from picotris.ui.screens.play import show_result
from picotris.ui.screens.ready import begin_game
from picotris.ui.view.hud import PREVIEWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.game.round import Round
    from picotris.ui.screen import Tints

TEMPORARY = True

_SCORE_FRAMES = const(80)
_FACT_FRAMES = const(40)


class PauseScreen(Menu):
    name = "pause"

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

    def tint(self, tints: "Tints") -> None:
        icon, game = self.context.card.icon, self.round.game
        if icon is Icons.NEXT:
            tints.piece(game.queue[0])
        elif icon is Icons.HOLD:
            tints.piece(game.held)
        else:
            super().tint(tints)

    def confirm(self) -> None:
        item = self._items[self.index]
        if item.name == "resume":
            self.app.back()
        elif item.name == "restart":
            self.round.finish()
            begin_game(self.app, self.round.spec.mode)
        elif item.name == "quit":
            self.round.finish()
            show_result(self.app, self.round)
        else:
            self.follow(item)

    def _show_fact(self, fact: int) -> None:
        """The facts take turns: the score, then perhaps the next and held pieces, the level and the lines."""
        card, game, item = self.context.card, self.round.game, self._items[self.index]
        facts: "list[tuple[bytearray, bytes, int | bytearray]]" = [(item.icon, item.label, game.score)]
        if not self.context.board.layout.next_at:  # this panel has no room for them during the game
            facts.append((Icons.NEXT, b"NEXT", PREVIEWS[game.queue[0]]))
            if game.rules.has_hold:
                facts.append((Icons.HOLD, b"HELD", PREVIEWS[game.held]))
        facts += [(Icons.LEVEL, b"LEVEL", game.level), (Icons.LINES, b"LINES", game.lines)]
        self._fact = fact % len(facts)
        icon, label, value = facts[self._fact]
        card.begin(icon, label)
        if not isinstance(value, int):
            card.figure.add_picture(value)
        elif not self.index:
            card.figure.add_number(value)
        self._first_frame = self.age_ms // FRAME_MS
        self._frames = max(card.frames(), _FACT_FRAMES if self._fact else _SCORE_FRAMES)
