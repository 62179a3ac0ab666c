"""Lets the host look inside the running firmware, by an edge on a spare pin. Imported by boot.py."""

import gc
import time
from array import array

from machine import Pin

from picotris.game.round import Round
from picotris.ui.app import App

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Rows of: the clock in ms, the heap in bytes, the game's time in ms, and its lines.
samples = array("i", [0] * 32)
count = 0
own_bytes = 0  # boot.py weighs this module
_build_app = App.__init__
_start_round = Round.start
_finish_round = Round.finish
_app: App
_round: Round


def _build_and_keep_app(self: App, *arguments: "Any") -> None:
    global _app
    _app = self
    _build_app(self, *arguments)


def _start_and_keep_round(self: Round) -> None:
    global _round
    _round = self
    _start_round(self)


def _sample(_pin: "Pin | None") -> None:
    global count
    if count < len(samples):
        samples[count] = time.ticks_ms()  # type: ignore[call-overload]
        samples[count + 1] = gc.mem_alloc() - own_bytes
        samples[count + 2] = _round.game.time_ms + _app.behind_ms()
        samples[count + 3] = _round.game.lines
        count += 4


def _sample_and_finish(self: Round) -> None:
    """Filing the record allocates, so a game's last sample is taken just before."""
    _sample(None)
    _finish_round(self)


def _collect_and_sample(pin: Pin) -> None:
    gc.collect()
    _sample(pin)


def _fast_forward(_pin: Pin) -> None:
    """Tap the buttons in the file `moves` on the game in progress, without drawing it."""
    with open("moves", "rb") as file:
        while mask := file.read(1):
            _round.handle(mask[0])
            _round.handle(0)
            if not _round.game.in_play:
                _round.advance(_round.due_ms())
    print("forwarded")


App.__init__ = _build_and_keep_app  # type: ignore[method-assign, assignment]
Round.start = _start_and_keep_round  # type: ignore[method-assign]
Round.finish = _sample_and_finish  # type: ignore[method-assign]
Pin(10, Pin.IN, Pin.PULL_UP).irq(_sample, Pin.IRQ_FALLING, hard=True)
Pin(11, Pin.IN, Pin.PULL_UP).irq(_collect_and_sample, Pin.IRQ_FALLING)
Pin(12, Pin.IN, Pin.PULL_UP).irq(_fast_forward, Pin.IRQ_FALLING)
