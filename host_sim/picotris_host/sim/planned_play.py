"""Plays a piece as the autoplayer would, on whatever takes buttons."""

from collections.abc import Callable

from picotris.bot.planner import Planner
from picotris.config import BUTTON_NAMES
from picotris.game.round import Round
from picotris_host.sim.simulator import button_mask

_MOST_TAPS = 20  # then the piece is dropped where it is, since the stack may be in the plan's way


def follow_plan(round_: Round, tap: Callable[[str], None]) -> None:
    """Place the round's falling piece. `tap` presses and releases the named button in that round."""
    game = round_.game
    planner = Planner(game)
    while not planner.think():
        pass
    pieces = game.pieces
    for taps in range(_MOST_TAPS + 1):
        if game.pieces == pieces and not game.over:
            tap(BUTTON_NAMES[planner.next_button().bit_length() - 1] if taps < _MOST_TAPS else "drop")


def tap_at_once(round_: Round, button: str) -> int:
    """A tap that takes no time. Returns the ms that then passed until a piece was falling."""
    round_.handle(button_mask(button))
    round_.handle(0)
    waited_ms = 0 if round_.game.in_play or round_.finished else round_.due_ms()
    round_.advance(waited_ms)
    return waited_ms
