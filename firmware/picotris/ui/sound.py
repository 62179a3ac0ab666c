"""Effects and music for one piezo: which tone sounds now, and when that changes."""

from picotris.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    Tune = tuple[int, ...]  # Hz, ms, Hz, ms, ...; 0 Hz is a rest

_E4 = const(330)
_GS4 = const(415)
_A4 = const(440)
_B4 = const(494)
_C5 = const(523)
_D5 = const(587)
_E5 = const(659)
_F5 = const(698)
_G5 = const(784)
_GS5 = const(831)
_A5 = const(880)
_C6 = const(1047)
_E6 = const(1319)
_A6 = const(1760)

_8TH = const(200)
_4TH = const(400)
_DOTTED = const(600)
_GAP_MS = const(20)  # the silent end of each note, which keeps repeated notes apart
_SILENT_DUE_MS = const(60_000)

TURN = (_A6, 35)
LOCK = (_E4, 50)
CLEAR = (_A5, 70, _C6, 70, _E6, 100)
FOUR_LINES = (_A5, 60, _C6, 60, _E6, 60, _A6, 60, _E6, 60, _A6, 200)
LEVEL = (_E5, 90, _GS5, 90, _A5, 90, _E6, 90, _A6, 200)
GAME_OVER = (_E5, 160, _C5, 160, _A4, 160, _GS4, 160, _A4, 360)

# The Russian folk song Korobeiniki, one bar a line, closed by a climb back to its first note.
_KOROBEINIKI = (
    _E5, _4TH, _B4, _8TH, _C5, _8TH, _D5, _4TH, _C5, _8TH, _B4, _8TH,
    _A4, _4TH, _A4, _8TH, _C5, _8TH, _E5, _4TH, _D5, _8TH, _C5, _8TH,
    _B4, _4TH, _GS4, _8TH, _C5, _8TH, _D5, _4TH, _E5, _4TH,
    _C5, _4TH, _A4, _4TH, _A4, _4TH, _B4, _8TH, _C5, _8TH,
    _D5, _DOTTED, _F5, _8TH, _A5, _4TH, _G5, _8TH, _F5, _8TH,
    _E5, _DOTTED, _C5, _8TH, _E5, _4TH, _D5, _8TH, _C5, _8TH,
    _B4, _4TH, _B4, _8TH, _C5, _8TH, _D5, _4TH, _E5, _4TH,
    _C5, _4TH, _A4, _4TH, _A4, _4TH, 0, _4TH,
    _A4, _8TH, _E4, _8TH, _A4, _8TH, _C5, _8TH, _B4, _8TH, _GS4, _8TH, _B4, _8TH, _D5, _8TH,
)  # fmt: skip


class _Voice:
    def __init__(self, loops: bool) -> None:
        self._loops = loops
        self.start(())

    def start(self, tune: "Tune") -> None:
        self.tune = tune
        self._begin_note(0)

    def _begin_note(self, index: int) -> None:
        if index == len(self.tune):
            index = 0
            if not self._loops:
                self.tune = ()
        self._index = index
        self._in_gap = False
        self.hz = self.tune[index] if self.tune else 0
        self.due_ms = self.tune[index + 1] - _GAP_MS if self.tune else _SILENT_DUE_MS

    def advance(self, ms: int) -> None:
        self.due_ms -= ms
        if self.due_ms:
            return
        if self._in_gap:
            self._begin_note(self._index + 2)
        else:
            self._in_gap = True
            self.hz = 0
            self.due_ms = _GAP_MS


class Sound:
    """An effect covers the music, which runs on beneath it."""

    def __init__(self) -> None:
        self._effect = _Voice(False)
        self._music = _Voice(True)
        self._has_effects = self._music_plays = False

    def begin_game(self, setting: str) -> None:
        self._has_effects = setting != "off"
        self._music.start(_KOROBEINIKI if setting == "music" else ())

    def resume_music(self) -> None:
        self._music_plays = bool(self._music.tune)

    def hush(self) -> None:
        self._music_plays = False
        self._effect.start(())

    def play(self, effect: "Tune") -> None:
        """A short effect does not cut a longer one off."""
        if self._has_effects and len(effect) >= len(self._effect.tune):
            self._effect.start(effect)

    def advance(self, ms: int) -> None:
        """`ms` is at most `due_ms()`."""
        if self._effect.tune:
            self._effect.advance(ms)
        if self._music_plays:
            self._music.advance(ms)

    def due_ms(self) -> int:
        return min(self._effect.due_ms, self._music.due_ms) if self._music_plays else self._effect.due_ms

    def tone_hz(self) -> int:
        return self._music.hz if self._music_plays and not self._effect.tune else self._effect.hz
