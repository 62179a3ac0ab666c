"""A recording's buttons, pressed again."""

from collections import deque

from picotris_host.recordings.reading import Recording
from picotris_host.sim.simulator import Simulator


class Playback:
    """`simulator` has just been powered up as the recording says."""

    def __init__(self, recording: Recording, simulator: Simulator) -> None:
        self.simulator = simulator
        self._changes = deque(recording.changes)
        self._end_ms = recording.duration_ms

    @property
    def finished(self) -> bool:
        return self.simulator.time_ms == self._end_ms and not self._changes

    def advance(self, ms: int) -> None:
        """Time stops at the recording's end."""
        simulator = self.simulator
        until_ms = min(simulator.time_ms + ms, self._end_ms)
        while self._changes and self._changes[0][0] <= until_ms:
            time_ms, mask = self._changes.popleft()
            simulator.advance(time_ms - simulator.time_ms)
            simulator.set_buttons(mask)
        simulator.advance(until_ms - simulator.time_ms)
