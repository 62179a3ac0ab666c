"""A blank moment before the first piece, in which to load and to save."""

from picotris.game_round import Round, Spec
from picotris.ui.screen import CardScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picotris.engine.modes import Mode
    from picotris.ui.context import Context

_GAME_SETTINGS = ("ghost", "repeat_delay_ms", "repeat_rate_ms", "double_tap", "countdown", "soft_drop")


def options_in(context: "Context") -> "dict[str, Any]":
    values = context.settings.values
    options = {name: values[name] for name in _GAME_SETTINGS if name in values}
    options.update(context.edition.handling)
    if "down" in context.board.controls:
        options["long_turn_ms"] = 0
    return options


def spec_of(mode: "Mode", context: "Context") -> Spec:
    """The next game of this mode, as the settings have it."""
    level = context.settings.values["start_level"] if mode.uses_start_level else 1
    return Spec(mode, context.board.layout.well, level, context.take_seed(), options_in(context))


class ReadyScreen(CardScreen):
    shows_notices = False

    def enter(self, subject: "Mode | Round") -> None:
        context = self.context
        self.app.load("play")
        self._round = (
            subject if isinstance(subject, Round) else spec_of(subject, context).new_round(context.keeper)
        )
        self.restart()

    def paint(self, frame: int) -> None:
        self.context.canvas.clear()

    def time_out(self) -> None:
        self.app.open("play", self._round, "menu")
