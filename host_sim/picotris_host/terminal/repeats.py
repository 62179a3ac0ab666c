"""Tells a held key from taps by their timing, where the terminal sends the same for both.

A held key arrives once, again after the system's delay, and then quickly. Its first repeat looks like
a second tap, so that is kept in doubt until the next repeat has come or is overdue.
"""

from itertools import pairwise

from picotris_host.terminal.keys import Action, KeyEvent

_BURST_MS = 8  # keys closer than this were pasted, or held up on their way
_FASTEST_TAP_MS = 55
_FASTEST_THREE_TAPS_MS = 190
_SLOWEST_REPEAT_MS = 100
_SHORTEST_DELAY_MS = 190
_LONGEST_DELAY_MS = 1100
_JITTER_MS = 50


class Repeats:
    """Events go in as they arrive, and come out of `take` in order, each with the time of its arrival."""

    def __init__(self) -> None:
        self._now_ms = 0
        self._key = ""
        self._arrived_ms = 0
        self._has_repeated = False
        self._release_ms: int | None = None  # while the key counts as held
        self._doubts: list[int] = []  # the times of arrivals that may be taps or repeats
        self._settled: list[tuple[int, KeyEvent]] = []

    @property
    def settled_ms(self) -> int:
        """Nothing before this time is in doubt."""
        return self._doubts[0] if self._doubts else self._now_ms

    def take(self) -> list[tuple[int, KeyEvent]]:
        settled, self._settled = self._settled, []
        return settled

    def advance(self, ms: int) -> None:
        self._now_ms += ms
        if self._now_ms - self._arrived_ms >= _SLOWEST_REPEAT_MS:
            self.settle()
        if self._release_ms is not None and self._now_ms >= self._release_ms:
            self._release()

    def pass_on(self, event: KeyEvent) -> None:
        """For an event that needs no judging. Another key ends the repeats of the one before."""
        self.settle()
        self._release()
        self._key = ""
        self._settled.append((self._now_ms, event))

    def judge(self, key: str) -> None:
        gap_ms, self._arrived_ms = self._now_ms - self._arrived_ms, self._now_ms
        if key != self._key or gap_ms > _LONGEST_DELAY_MS:
            self.pass_on(KeyEvent(Action.TAP, key))
            self._key, self._has_repeated = key, False
        elif self._release_ms is not None or self._is_too_quick_for_a_finger(gap_ms):
            self._repeat(gap_ms)
        elif self._doubts or self._may_be_a_repeat(gap_ms):
            if len(self._moments_in_doubt()) > 1 and gap_ms >= _BURST_MS:
                self.settle()  # a third came, and slowly enough
            self._doubts.append(self._now_ms)
        else:
            self._settled.append((self._now_ms, KeyEvent(Action.TAP, key)))

    def settle(self) -> None:
        """Count whatever is in doubt as taps."""
        if self._doubts:
            self._settled += [(time_ms, KeyEvent(Action.TAP, self._key)) for time_ms in self._doubts]
            self._doubts.clear()
            self._has_repeated = False

    def _may_be_a_repeat(self, gap_ms: int) -> bool:
        """A burst and the usual double tap are not kept waiting, unless a repeat may have been held up."""
        return self._has_repeated or _BURST_MS <= gap_ms < _SLOWEST_REPEAT_MS or gap_ms >= _SHORTEST_DELAY_MS

    def _is_too_quick_for_a_finger(self, gap_ms: int) -> bool:
        moments = self._moments_in_doubt()
        if not moments or gap_ms < _BURST_MS:
            return False
        is_quick_third = len(moments) > 1 and self._now_ms - moments[0] <= _FASTEST_THREE_TAPS_MS
        return gap_ms < _FASTEST_TAP_MS or is_quick_third

    def _moments_in_doubt(self) -> list[int]:
        """A burst is one moment."""
        later = [time_ms for before_ms, time_ms in pairwise(self._doubts) if time_ms - before_ms >= _BURST_MS]
        return self._doubts[:1] + later

    def _repeat(self, gap_ms: int) -> None:
        self._doubts.clear()
        self._has_repeated = True
        self._release_ms = max(self._release_ms or 0, self._now_ms + gap_ms + _JITTER_MS)
        self._settled.append((self._now_ms, KeyEvent(Action.REPEAT, self._key)))

    def _release(self) -> None:
        if self._release_ms is not None:
            self._release_ms = None
            self._settled.append((self._now_ms, KeyEvent(Action.RELEASE, self._key)))
