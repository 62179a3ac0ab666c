"""Makes sure that each attack crosses the wire exactly once.

Attacks are numbered, and sent one at a time. Each is repeated until the other side acknowledges its number.
"""

from picotris.compat import const

_SLOTS = const(32)
_MOST = const(0x7F)  # the greatest number that a byte of a frame can hold


class Queue:
    """The rows of each attack, oldest first."""

    def __init__(self) -> None:
        self._slots = bytearray(_SLOTS)
        self._first = self.count = 0

    def put(self, rows: int) -> None:
        """Add an attack. If the queue is full, its rows are added to the newest one."""
        if self.count < _SLOTS:
            self._slots[(self._first + self.count) % _SLOTS] = 0
            self.count += 1
        last = (self._first + self.count - 1) % _SLOTS
        self._slots[last] = min(self._slots[last] + rows, _MOST)

    def take(self) -> int:
        """Remove the oldest attack and return its rows, or 0 if there is none."""
        if not self.count:
            return 0
        rows = self._slots[self._first]
        self._first = (self._first + 1) % _SLOTS
        self.count -= 1
        return rows


class Attacks:
    """The attacks of one match. The game fills `outgoing` and empties `incoming`."""

    def __init__(self) -> None:
        self.outgoing = Queue()
        self.incoming = Queue()
        # Every frame carries these three.
        self.number = self.rows = 0  # the attack that is on its way; 0 rows means that there is none
        self.acknowledged = 0  # the number of the last attack that we received

    def load_next(self) -> None:
        if not self.rows and self.outgoing.count:
            self.rows = self.outgoing.take()
            self.number = self.number + 1 & _MOST

    def hear(self, number: int, rows: int, acknowledged: int) -> None:
        if acknowledged == self.number:
            self.rows = 0
        if rows and number == self.acknowledged + 1 & _MOST and self.incoming.count < _SLOTS:
            self.incoming.put(rows)
            self.acknowledged = number
