"""One end of the link: finding the other, and keeping the match alike on both.

Each frame holds all that its sender has to say, and is repeated. So any frame may be lost or doubled.
"""

from picotris.compat import const
from picotris.versus.link.frames import Frames
from picotris.versus.link.match import PLAYING, SURVIVED, Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picotris.versus.link.frames import Port

VERSION = const(1)

# Who is on the line.
NOBODY = const(0)
PEER = const(1)
OTHER_VERSION = const(2)

# Where each field stands in a frame's body. Every version keeps the first byte, and _ASKS in the second.
_VERSION = const(0)
_FLAGS = const(1)
_OFFER = const(2)
_TICKET = const(5)
_PEER_TICKET = const(8)
_PAUSES = const(11)
_HEIGHT = const(12)
_NUMBER = const(13)
_ROWS = const(14)
_ACKNOWLEDGED = const(15)
_BODY_BYTES = const(16)

# The bits of the flags.
_ASKS = const(1)  # the sender asks for an answer
_DEAF = const(2)  # the sender hears nothing; saying so lets one broken wire stop both sides
_STANDING_SHIFT = const(2)

_TICKETS = const(0x1FFFFF)  # three bytes of seven bits, and 0 is none
_POLL_MS = const(20)
_IDLE_POLL_MS = const(50)
_REPEAT_MS = const(60)
# How long the other side may be silent. Neither side writes its flash in play, so a pulled cable is noticed
# soon. When the game is over, the other side saves its tape: nine sectors, at up to 400 ms each.
_SILENCE_IN_PLAY_MS = const(700)
_SILENCE_AFTER_PLAY_MS = const(5000)


class Link:
    """Call `step` for as long as the firmware runs. Outside a match it only answers the other side."""

    def __init__(self, port: "Port") -> None:
        self.match: "Match | None" = None  # the latest, kept since the other side may yet ask how it ended
        self.offer = 0  # our ticket, while we look for a match
        self.heard = NOBODY
        self.is_up = False  # whether each side hears the other, in this match
        self.on_poll: "Callable[[], None] | None" = None  # called between listening and speaking
        self._frames = Frames(port, _BODY_BYTES)
        self._body = bytearray(_BODY_BYTES)
        self._sent = bytearray(_BODY_BYTES)
        self._is_asked = self._may_echo = False
        self._due_ms = self._waited_ms = self._unsent_ms = self._silent_ms = 0

    def seek(self, seed: int) -> None:
        """Look for a match. When one is found, `offer` is 0 again and `match` is new."""
        self.offer = seed % _TICKETS + 1
        self.send_soon()

    def stop_seeking(self) -> None:
        self.offer = 0

    def send_soon(self) -> None:
        """Send in the very next step. A save may follow that step, and would hold the news up."""
        self._due_ms = 0

    def step(self, elapsed_ms: int) -> int:
        """Returns the ms until the next step is due."""
        self._waited_ms += elapsed_ms
        if self._waited_ms >= self._due_ms:
            self._listen(self._waited_ms)
            if self.on_poll:
                self.on_poll()
            self._due_ms = _POLL_MS if self._speak(self._waited_ms) else _IDLE_POLL_MS
            self._waited_ms = 0
        return self._due_ms - self._waited_ms

    def _listen(self, elapsed_ms: int) -> None:
        if self.heard:
            self._silent_ms += elapsed_ms
            has_ended = self.match is not None and self.match.standing != PLAYING
            if self._silent_ms >= (_SILENCE_AFTER_PLAY_MS if has_ended else _SILENCE_IN_PLAY_MS):
                self.heard = NOBODY
                self.is_up = False
        frames = self._frames
        count = frames.read()
        if not self._unsent_ms:  # this is the first poll since we sent, and any echo has begun by now
            self._may_echo = count > 0
        while count and (length := frames.next_body()):
            if not (self._may_echo and self._is_echo(frames.heard)):
                self._hear(frames.heard, length)

    def _is_echo(self, body: bytearray) -> bool:
        """Whether this is our own last frame, as when our TX is joined to our RX.

        Two simulators with the same seed send equal frames too. They still find each other, because only a
        frame that arrives straight after we sent counts as an echo. Once they are in a match, the two equal
        tickets tell us that an equal frame may come from the other side.
        """
        for at in range(_BODY_BYTES):
            if body[at] != self._sent[at]:
                return False
        return _ticket_at(body, _OFFER) != 0 or _ticket_at(body, _TICKET) != _ticket_at(body, _PEER_TICKET)

    def _hear(self, body: bytearray, length: int) -> None:
        standing = body[_FLAGS] >> _STANDING_SHIFT
        if body[_VERSION] != VERSION:
            self.heard = OTHER_VERSION
            if self.match:
                self.match.forget()
        elif length == _BODY_BYTES and standing <= SURVIVED:
            self.heard = PEER
            self._hear_peer(body)
        else:
            return
        self._silent_ms = 0
        if body[_FLAGS] & _ASKS:
            self._is_asked = True

    def _hear_peer(self, body: bytearray) -> None:
        hears_us = not body[_FLAGS] & _DEAF
        if self.offer and hears_us:
            self._hear_offer(_ticket_at(body, _OFFER), body)
        match = self.match
        if not match or match.is_forgotten:
            return
        if _ticket_at(body, _TICKET) == match.peer_ticket and _ticket_at(body, _PEER_TICKET) == match.ticket:
            match.hear(body[_FLAGS] >> _STANDING_SHIFT, body[_PAUSES], body[_HEIGHT])
            match.attacks.hear(body[_NUMBER], body[_ROWS], body[_ACKNOWLEDGED])
        elif match.is_joined or _ticket_at(body, _OFFER) != match.peer_ticket:
            match.forget()
        self.is_up = hears_us

    def _hear_offer(self, offer: int, body: bytearray) -> None:
        if offer or _ticket_at(body, _PEER_TICKET) == self.offer:
            self.match = Match(self.offer, offer or _ticket_at(body, _TICKET))
            self.offer = 0

    def _speak(self, elapsed_ms: int) -> bool:
        """Send a frame if one is due. Returns whether we are waiting for an answer."""
        match = self.match
        asks = bool(self.offer)
        if match and not match.is_forgotten:
            match.attacks.load_next()
            asks = asks or not match.verdict or match.attacks.rows > 0
        if asks or self._is_asked:
            self._compose(asks)
            self._unsent_ms += elapsed_ms
            if not asks or self._unsent_ms >= _REPEAT_MS or self._body != self._sent:
                self._frames.send(self._body)
                self._body, self._sent = self._sent, self._body
                self._unsent_ms = 0
            self._is_asked = False
        return asks

    def _compose(self, asks: bool) -> None:
        body, match = self._body, self.match
        body[_VERSION] = VERSION
        body[_FLAGS] = (_ASKS if asks else 0) | (0 if self.heard else _DEAF)
        _put_ticket(body, _OFFER, self.offer)
        if match:
            attacks = match.attacks
            if not attacks.rows:  # so every attack has arrived by the time that a match is decided
                body[_FLAGS] |= match.standing << _STANDING_SHIFT
            _put_ticket(body, _TICKET, match.ticket)
            _put_ticket(body, _PEER_TICKET, match.peer_ticket)
            body[_PAUSES] = match.pauses
            body[_HEIGHT] = match.height
            body[_NUMBER] = attacks.number
            body[_ROWS] = attacks.rows
            body[_ACKNOWLEDGED] = attacks.acknowledged


def _ticket_at(body: bytearray, at: int) -> int:
    return body[at] << 14 | body[at + 1] << 7 | body[at + 2]


def _put_ticket(body: bytearray, at: int, ticket: int) -> None:
    body[at] = ticket >> 14
    body[at + 1] = ticket >> 7 & 0x7F
    body[at + 2] = ticket & 0x7F
