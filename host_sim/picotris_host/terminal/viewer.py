"""The keyboard as the controls of a replay: pause, skip and speed."""

from picotris_host.common.text import clock
from picotris_host.recordings.playback import Playback
from picotris_host.terminal.keys import Action, KeyEvent
from picotris_host.terminal.layout import row
from picotris_host.terminal.repeats import Repeats

_PAUSE_KEYS = ("space", "p", "escape")
_SKIPS_MS = {"left": -5000, "right": 5000, "pgup": -60_000, "pgdown": 60_000, "comma": -50, "period": 50}
_SPEED_STEPS = {"down": -1, "up": 1}
_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_WINDING_STEP_MS = 20_000  # of the recording, between two looks at the keys
_KEY_ROWS = (
    row("pause", "Space  p  Esc"),
    row("5 seconds", "←  →"),
    row("a minute", "PgUp  PgDn"),
    row("a step", ",  ."),
    row("the start", "Home"),
    row("speed", "↓  ↑"),
)


class Viewer:
    """Keys move the position at once, and the playback follows in steps. So skips add up while it winds.

    A playback cannot run backwards. When it `must_rewind`, give the viewer a new one to `watch`.
    """

    def __init__(self, duration_ms: int, from_ms: int) -> None:
        self._duration_ms = duration_ms
        self._position_ms: float = from_ms
        self._speed = _SPEEDS.index(1)
        self._paused = False
        self._repeats = Repeats()

    def watch(self, playback: Playback) -> None:
        self._playback = playback
        self.simulator = playback.simulator

    @property
    def must_rewind(self) -> bool:
        return self._ahead_ms < 0

    @property
    def is_winding(self) -> bool:
        return self._ahead_ms > _WINDING_STEP_MS

    @property
    def finished(self) -> bool:
        """Whether this playback is done with. While paused, even its last picture stays."""
        return self.must_rewind or (self._playback.finished and not self._paused)

    def advance(self, ms: int) -> None:
        self._repeats.advance(ms)
        self._obey()
        if not (self._paused or self._ahead_ms):
            self._move(ms * _SPEEDS[self._speed])
        if not self.must_rewind:
            self._playback.advance(min(self._ahead_ms, _WINDING_STEP_MS))

    def handle(self, event: KeyEvent) -> None:
        if event.action is Action.TAP and event.key in _PAUSE_KEYS:
            self._repeats.judge(event.key)
        else:
            self._repeats.pass_on(event)
        self._obey()

    def lines(self) -> list[str]:
        """For the side bar."""
        state = "paused" if self._paused else "playing"
        if self.is_winding:
            state = f"winding {100 * self.simulator.time_ms // int(self._position_ms)}%"
        return [
            row(state, f"{_SPEEDS[self._speed]}x"),
            f"{clock(int(self._position_ms))} of {clock(self._duration_ms)}",
            "",
            *_KEY_ROWS,
        ]

    @property
    def _ahead_ms(self) -> int:
        return int(self._position_ms) - self.simulator.time_ms

    def _obey(self) -> None:
        for _, event in self._repeats.take():
            if event.action in (Action.TAP, Action.PRESS):
                self._press(event.key)

    def _press(self, key: str) -> None:
        if key in _PAUSE_KEYS:
            self._paused = not self._paused
        elif key in _SKIPS_MS:
            self._move(_SKIPS_MS[key])
        elif key in _SPEED_STEPS:
            self._speed = min(max(self._speed + _SPEED_STEPS[key], 0), len(_SPEEDS) - 1)
        elif key == "home":
            self._position_ms = 0

    def _move(self, ms: float) -> None:
        self._position_ms = min(max(self._position_ms + ms, 0), self._duration_ms)
