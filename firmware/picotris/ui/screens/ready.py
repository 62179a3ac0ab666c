"""A blank moment before the first piece, in which to load and to save."""

from picotris.game_round import Round, Spec
from picotris.ui.screen import CardScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.modes import Mode
    from picotris.ui.context import Context

_GAME_SETTINGS = ("ghost", "repeat_delay_ms", "repeat_rate_ms", "double_tap")


def spec_of(mode: "Mode", context: "Context") -> Spec:
    """The next game of this mode, as the settings have it."""
    values = context.settings.values
    options = {name: values[name] for name in _GAME_SETTINGS}
    options.update(context.edition.handling)
    level = values["start_level"] if mode.uses_start_level else 1
    return Spec(mode, context.board.layout.well, level, context.take_seed(), options)


class ReadyScreen(CardScreen):
    shows_notices = False

    def enter(self, subject: "Mode") -> None:
        self._round = Round(spec_of(subject, self.context), self.context.records)
        for name in ("play", "pause", "help"):  # later, they would load in mid-game
            self.app.load(name)
        self.restart()

    def paint(self, frame: int) -> None:
        self.context.canvas.clear()

    def time_out(self) -> None:
        self.app.open("play", self._round, "menu")
