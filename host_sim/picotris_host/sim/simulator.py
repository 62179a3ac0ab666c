"""The firmware on the host, without a terminal: press, let time pass, and read the picture."""

from collections.abc import Callable
from pathlib import Path

from picotris.app import App
from picotris.config import BUTTON_NAMES, Board
from picotris.drivers.buzzer import Buzzer
from picotris.drivers.max7219 import Max7219
from picotris.engine.game import Game
from picotris.runtime import MAX_STEP_MS, Runtime
from picotris_host.sim.chips import Chain
from picotris_host.sim.panel import Panel


def button_mask(*names: str) -> int:
    return sum(1 << BUTTON_NAMES.index(name) for name in set(names))


class Piezo:
    """Stands where the PWM output would be."""

    def __init__(self) -> None:
        self._hz = self._duty = 0

    def freq(self, hz: int) -> None:
        self._hz = hz

    def duty_u16(self, duty: int) -> None:
        self._duty = duty

    @property
    def tone_hz(self) -> int:
        return self._hz if self._duty else 0


class Simulator:
    """The real runtime and driver, wired to a model of the chips.

    `folder` holds the stored files. `panel` is how the panel is really wired, if not as the
    board says. `held` names the buttons that are down at power-up.
    """

    def __init__(
        self,
        board: Board,
        folder: Path,
        seed: int = 0,
        panel: Panel | None = None,
        held: tuple[str, ...] = (),
    ) -> None:
        self.board = board
        self.panel = panel or Panel.of(board)
        self.chain = Chain(board.modules)
        self.piezo = Piezo()
        self.time_ms = 0
        self.buttons = button_mask(*held)
        self.on_buttons: Callable[[int, int], None] | None = None
        self.observers: list[Callable[[Game, int], None]] = []  # each hears every game event
        self._wired_buttons = button_mask(*board.buttons)
        driver = Max7219(self.chain, self.chain.set_cs, board.modules)
        buzzer = None if board.buzzer is None else Buzzer(self.piezo)
        self.runtime = Runtime(board, driver, buzzer, str(folder), seed, self.buttons)
        self.due_ms = self.runtime.step(0, self.buttons)

    @property
    def app(self) -> App:
        return self.runtime.app

    @property
    def screen(self) -> str:
        """The name of the screen that shows, such as `welcome`, `play` or `pause`."""
        return self.app.screen_name

    @property
    def game(self) -> Game | None:
        """The latest game, if one was started."""
        return getattr(self.app.context, "game", None)

    def advance(self, ms: int) -> None:
        """Let time pass, stepping whenever the runtime is due, as the Pico does."""
        while ms > 0:
            step_ms = min(ms, self.due_ms, MAX_STEP_MS)
            ms -= step_ms
            self.time_ms += step_ms
            self._step(step_ms)

    def set_buttons(self, mask: int) -> None:
        """A button that the board lacks does nothing. `on_buttons` hears the time and mask of each change."""
        mask &= self._wired_buttons
        if mask != self.buttons:
            self.buttons = mask
            if self.on_buttons:
                self.on_buttons(self.time_ms, mask)
            self._step(0)

    def press(self, *names: str) -> None:
        self.set_buttons(self.buttons | button_mask(*names))

    def release(self, *names: str) -> None:
        self.set_buttons(self.buttons & ~button_mask(*names))

    def tap(self, *names: str) -> None:
        """Press each button in turn for 30 ms, and wait 70 ms after it."""
        for name in names:
            self.press(name)
            self.advance(30)
            self.release(name)
            self.advance(70)

    def picture(self) -> str:
        """What the chips show, one line for each row: `#` is lit and `.` is dark."""
        return self.panel.picture(self.chain)

    def _step(self, elapsed_ms: int) -> None:
        if self.observers:  # before each step, since a crash makes a new context
            self.app.context.observer = self._tell_observers
        self.due_ms = self.runtime.step(elapsed_ms, self.buttons)

    def _tell_observers(self, game: Game, event: int) -> None:
        for observer in self.observers:
            observer(game, event)
