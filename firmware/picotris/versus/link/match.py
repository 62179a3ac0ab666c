"""One match, as far as the two sides must agree on it: its seed, its pauses, its attacks and its winner."""

from picotris.compat import const
from picotris.versus.link.attacks import Attacks

# How a side stands. Its standing changes only once, so both sides agree on the winner in the end.
PLAYING = const(0)
OUT = const(1)  # topped out, or gave up
SURVIVED = const(2)  # heard that the other is out while it still played

# The verdict. WON, LOST and DRAWN have the numbers that `versus/game.py` gives them, so a round takes them
# as they are. They are not imported from there, since that would load the whole engine at power-up.
OPEN = const(0)
WON = const(1)
LOST = const(2)
DRAWN = const(3)
VOID = const(4)  # the other side has forgotten the match

FULL_HEIGHT = const(127)

_COUNT_MASK = const(0x7F)


class Match:
    """The game calls `pause`, `resume` and `lose`, and the link does the rest.

    Each side has drawn a random number, its ticket. Together the two tickets tell this match from any other.
    """

    def __init__(self, ticket: int, peer_ticket: int) -> None:
        self.ticket = ticket
        self.peer_ticket = peer_ticket
        self.seed = ticket + peer_ticket  # the same on both sides, so neither has to lead
        self.attacks = Attacks()
        self.standing = PLAYING
        self.verdict = OPEN
        self.pauses = 0  # counts both sides' pauses and resumptions, so it is odd during a pause
        self.height = self.peer_height = 0  # of each stack; a full well has FULL_HEIGHT
        self.is_joined = False  # whether the other side has named this match
        self.is_forgotten = False

    def is_paused(self) -> bool:
        return self.pauses % 2 == 1

    def pause(self) -> None:
        self.pauses |= 1

    def resume(self) -> None:
        self.pauses = self.pauses + (self.pauses & 1) & _COUNT_MASK

    def lose(self) -> None:
        if self.standing == PLAYING:
            self.standing = OUT

    def hear(self, standing: int, pauses: int, height: int) -> None:
        self.is_joined = True
        self.peer_height = height
        if (pauses - self.pauses) & _COUNT_MASK <= _COUNT_MASK // 2:
            self.pauses = pauses
        if standing == PLAYING or self.verdict:
            return
        if standing == OUT and self.standing == PLAYING:
            self.standing = SURVIVED
            self.verdict = WON
        elif self.standing == OUT:
            self.verdict = DRAWN if standing == OUT else LOST
        else:
            self.forget()  # this cannot happen within one match, so the other side means another

    def forget(self) -> None:
        """The other side knows nothing of this match."""
        self.is_forgotten = True
        self.verdict = self.verdict or VOID
