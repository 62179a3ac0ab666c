"""Free pins to offer where a board file gives one pin to two parts.

Only buttons and the buzzer are moved, since any pin serves them.
"""

from typing import NamedTuple

from picotris.config import BUTTON_NAMES, DEFAULTS, NO_PIN, Board

_PINS_TO_OFFER = (*range(10, 23), *range(10))  # the default buttons' come last


class Moves(NamedTuple):
    """The new values of `BUTTONS` and `BUZZER`. None leaves one as it is."""

    buttons: dict[str, int] | None
    buzzer: int | None


def free_pins(board: Board, knows_all_buttons: bool) -> Moves:
    """`board` was made with its mistakes collected, so `pin_users` has the first to claim each pin."""
    link_pins = board.link[1:] if board.link else ()
    displaced = {
        name for name, pin in board.buttons.items() if board.pin_users.get(pin) != name or pin in link_pins
    }
    moves_buzzer = False
    if board.buzzer is not None and board.buzzer != NO_PIN:
        first_user = board.pin_users[board.buzzer]
        if first_user in BUTTON_NAMES and board.buzzer != DEFAULTS["BUZZER"]:
            displaced.add(first_user)  # the buzzer's pin was chosen, so it stays
        moves_buzzer = board.buzzer in link_pins or first_user not in ("BUZZER", *displaced)

    free = (pin for pin in _PINS_TO_OFFER if pin not in board.pin_users)
    buttons = None
    # The line replaces `BUTTONS` as a whole, so it must neither lose a button nor guess at its pin.
    if displaced and knows_all_buttons and NO_PIN not in board.buttons.values():
        buttons = {name: next(free) if name in displaced else pin for name, pin in board.buttons.items()}
    return Moves(buttons, next(free) if moves_buzzer else None)
