"""A recording in memory, and the words and limits of its file."""

from dataclasses import dataclass, replace
from typing import Any

from picotris.engine.versus import DRAWN, LOST, MAX_ROWS, WON
from picotris.rounds.versus import GARBAGE, HEIGHT, OUTCOME
from picotris_host.sim.power_up import PowerUp

TITLE = "picotris recording"
FORMAT = 2
NO_BUTTONS = "none"
GAME, PAUSE, RESUME, END = "game", "pause", "resume", "end"

# An opponent's words. The first two are followed by a number of rows, from the least given here.
OPPONENT_WORDS = {"garbage": (GARBAGE, 1), "height": (HEIGHT, 0)}
OUTCOME_WORDS = {"won": OUTCOME + WON, "lost": OUTCOME + LOST, "drawn": OUTCOME + DRAWN}

MAX_MEGABYTES = 16
MAX_HOURS = 24
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_MS = MAX_HOURS * 3_600_000


@dataclass(frozen=True)
class Heard:
    """What an opponent did, as `VersusRound.hear` takes it."""

    event: int

    def words(self) -> str:
        """Raises ValueError if no opponent does this."""
        for word, (kind, least) in OPPONENT_WORDS.items():
            if least <= self.event - kind <= MAX_ROWS:
                return f"{word} {self.event - kind}"
        return list(OUTCOME_WORDS)[list(OUTCOME_WORDS.values()).index(self.event)]


# A mask of the buttons held from now on; PAUSE or RESUME; or the keys of a game that begins.
Cue = int | str | dict[str, Any] | Heard


@dataclass(frozen=True)
class Recording(PowerUp):
    """Each of `cues` has its time in ms. Format 1 has only masks, and they work the menus too."""

    format: int
    cues: list[tuple[int, Cue]]
    duration_ms: int
    cut_short: bool

    @property
    def changes(self) -> list[tuple[int, int]]:
        return [(time_ms, cue) for time_ms, cue in self.cues if isinstance(cue, int)]

    def until(self, end_ms: int) -> "Recording":
        cues = [(time_ms, cue) for time_ms, cue in self.cues if time_ms <= end_ms]
        return replace(self, cues=cues, duration_ms=min(self.duration_ms, end_ms))
