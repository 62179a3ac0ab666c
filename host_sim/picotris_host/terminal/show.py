"""Runs a simulator by the clock, and shows it."""

import time
from typing import Protocol

from picotris.runtime import MAX_STEP_MS
from picotris_host.sim.colors import Tinter
from picotris_host.sim.opponent_well import opponent_well
from picotris_host.sim.simulator import Simulator
from picotris_host.terminal import layout
from picotris_host.terminal.console import Console
from picotris_host.terminal.key_map import KeyMap
from picotris_host.terminal.keyboard import Keyboard
from picotris_host.terminal.keys import Action
from picotris_host.terminal.sidebar import sidebar
from picotris_host.terminal.viewer import Viewer

_FRAME_S = 0.02


class Player(Protocol):
    """Whoever presses the simulator's buttons: the keyboard, a recording or the autoplayer."""

    simulator: Simulator

    @property
    def finished(self) -> bool: ...

    def advance(self, ms: int) -> None: ...


def show(console: Console, player: Player, tinter: Tinter, title: str) -> None:
    """Returns when the user quits or the player has finished. In too small a window, time stands still."""
    keyboard = player if isinstance(player, Keyboard) else None
    viewer = player if isinstance(player, Viewer) else None
    listener = keyboard or viewer
    view = _View(console, player.simulator, tinter, title, keyboard.keys if keyboard else None)
    then_ms = _now_ms()
    while not (console.quitting or player.finished):
        view.refresh(viewer)
        events = console.poll(0 if viewer and viewer.is_winding and view.fits else _FRAME_S)
        now_ms = _now_ms()
        if view.fits:
            player.advance(min(now_ms - then_ms, MAX_STEP_MS))
        then_ms = now_ms
        for event in events:
            if listener and (view.fits or event.action in (Action.RELEASE, Action.RELEASE_ALL)):
                listener.handle(event)
    if keyboard:
        keyboard.settle()


def _now_ms() -> int:
    return time.perf_counter_ns() // 1_000_000


class _View:
    def __init__(
        self, console: Console, simulator: Simulator, tinter: Tinter, title: str, keys: KeyMap | None
    ) -> None:
        self.fits = False
        self._console = console
        self._simulator = simulator
        self._title = title
        self._keys = keys
        self._tinter = tinter
        self._content: object = None

    def refresh(self, viewer: Viewer | None) -> None:
        board, window = self._simulator.board, self._console.size
        leds = {} if viewer and viewer.is_winding else self._tinter.leds()
        controls = viewer.lines() if viewer else ()
        text = sidebar(self._simulator, self._title, self._keys, self._console.reports_release, controls)
        opponent = opponent_well(self._simulator)
        if self._content != (leds, text, window, opponent):
            self._content = leds, text, window, opponent
            grid = layout.layout(board, leds, text, window, opponent)
            self.fits = grid is not None
            columns, rows = layout.least_window(board, text)
            too_small = f"The window is too small. Make it {columns}x{rows} or larger, or quit with Ctrl-C."
            self._grid = grid or layout.message(too_small, window)
        self._console.paint(self._grid)
