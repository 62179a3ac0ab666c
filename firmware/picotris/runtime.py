"""Joins the app to the drivers and the storage: when to send, refresh and save, and what follows a crash."""

from picotris.app import App
from picotris.compat import const
from picotris.drivers.max7219 import DARK
from picotris.drivers.tiles import TileMap
from picotris.engine.dice import Dice
from picotris.storage.crash_log import log_crash
from picotris.storage.records import Records
from picotris.storage.settings import Settings
from picotris.ui.context import Context
from picotris.ui.hud import HUDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.config import Board
    from picotris.drivers.buzzer import Buzzer
    from picotris.drivers.max7219 import Max7219

MAX_STEP_MS = const(50)  # a longer stall counts as this, so that nothing falls unseen
_REFRESH_MS = const(40)  # 13 registers take 520 ms
_CRASHES_TO_STOP = const(3)
_HEALTHY_MS = const(60_000)  # crashes that are further apart are not in a row


class Runtime:
    def __init__(
        self, board: "Board", panel: "Max7219", buzzer: "Buzzer | None", folder: str, seed: int, buttons: int
    ) -> None:
        """`folder` holds the stored files, and `buttons` are those held at power-up."""
        self._board = board
        self._panel = panel
        self._buzzer = buzzer
        self._folder = folder
        self._seed = seed
        self._tiles = TileMap(board.width, board.modules)
        self._settings = Settings(folder, board)
        self._records = Records(folder, HUDS[board.size].well)
        self._refresh_ms = _REFRESH_MS
        self._crashes = self._probation_ms = 0
        self._has_warned = False
        self._start_app(buttons, False)

    def step(self, elapsed_ms: int, buttons: int) -> int:
        """Returns the ms until the next step is due. The third crash in a row is raised."""
        if elapsed_ms > MAX_STEP_MS:
            elapsed_ms = MAX_STEP_MS
        try:
            if self.app.step(elapsed_ms, buttons):
                context, panel = self._context, self._panel
                wiring = context.trial_wiring or self._settings.wiring
                self._tiles.apply(context.canvas.rows, wiring, panel.digits)
                panel.flush()
            return self._do_chores(elapsed_ms)
        except Exception as error:
            if not self._recover(error, buttons):
                raise
            return 1

    def stop(self) -> None:
        """Dark and silent."""
        self._play(0)
        self._panel.set_brightness(DARK)

    def _start_app(self, buttons: int, crashed: bool) -> None:
        self._context = Context(self._board, self._settings, self._records, self._seed)
        self.app = App(self._context, buttons, crashed)

    def _do_chores(self, elapsed_ms: int) -> int:
        """Everything that can wait until the picture is out."""
        app = self.app
        sound = self._context.sound
        sound.advance(elapsed_ms)
        self._play(sound.hz)
        self._panel.set_brightness(DARK if app.asleep else self._settings.values["brightness"])
        self._refresh_ms -= elapsed_ms
        if self._refresh_ms <= 0:
            self._refresh_ms = _REFRESH_MS
            self._panel.refresh()
        if self._probation_ms > 0:
            self._probation_ms -= elapsed_ms
        if (self._settings.unsaved or self._records.unsaved) and app.screen.may_save:
            self._save()
        return min(app.due_ms(), sound.due_ms, self._refresh_ms)

    def _play(self, hz: int) -> None:
        if self._buzzer:
            self._buzzer.play(hz)

    def _save(self) -> None:
        self._play(0)  # or the tone would drone on through the write
        for store in (self._records, self._settings):
            if store.unsaved and not store.save() and not self._has_warned:
                self._has_warned = True
                self.app.warn_cannot_save()

    def _recover(self, error: Exception, buttons: int) -> bool:
        self._play(0)
        log_crash(self._folder, error)
        self._crashes = self._crashes + 1 if self._probation_ms > 0 else 1
        self._probation_ms = _HEALTHY_MS
        if self._crashes == _CRASHES_TO_STOP:
            return False
        self._seed = Dice(self._seed + 1).seed()
        self._start_app(buttons, True)
        return True
