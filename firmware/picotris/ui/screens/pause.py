"""The pause menu. Like the game itself, it allocates nothing."""

from picotris.ui import icons
from picotris.ui.card import add_level_and_lines
from picotris.ui.screens.screen import Menu

_ITEMS = (
    (b"RESUME", icons.PLAY, "play"),
    (b"RESTART", icons.RESTART, "ready"),
    (b"HELP", icons.HELP, "help"),
    (b"QUIT", icons.QUIT, "result"),
)


class Pause(Menu):
    timeout_ms = 0
    parent = "play"
    count = len(_ITEMS)

    def enter(self, origin: str) -> None:
        self.index = 0
        super().enter(origin)

    def compose(self) -> None:
        card, game = self.context.card, self.context.game
        card.begin(_ITEMS[self.index][1]).add(_ITEMS[self.index][0])
        detail = card.detail()
        detail.add(b"SCORE ")
        detail.add_number(game.score)
        detail.add(b"  ")
        add_level_and_lines(detail, game)

    def confirm(self) -> str:
        target = _ITEMS[self.index][2]
        if target == "ready":
            self.context.records.add(self.context.game)
        return target
