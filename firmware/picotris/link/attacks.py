"""Attacks that cross the line exactly once: one at a time, numbered, and repeated until acknowledged."""

from picotris.compat import const

_SLOTS = const(32)
_MOST = const(0x7F)  # of anything in a frame


class Queue:
    """The rows of each attack, oldest first."""

    def __init__(self) -> None:
        self._slots = bytearray(_SLOTS)
        self._first = self.count = 0

    def put(self, rows: int) -> None:
        """In a full queue they join the newest attack."""
        if self.count < _SLOTS:
            self._slots[(self._first + self.count) % _SLOTS] = 0
            self.count += 1
        last = (self._first + self.count - 1) % _SLOTS
        self._slots[last] = min(self._slots[last] + rows, _MOST)

    def take(self) -> int:
        """0 if there is none."""
        if not self.count:
            return 0
        rows = self._slots[self._first]
        self._first = (self._first + 1) % _SLOTS
        self.count -= 1
        return rows


class Attacks:
    """Those of one match. The game fills `outgoing` and empties `incoming`; the rest goes in each frame."""

    def __init__(self) -> None:
        self.outgoing = Queue()
        self.incoming = Queue()
        self.number = self.rows = 0  # of the attack on its way; no rows means none
        self.acknowledged = 0  # the number of the last one received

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
