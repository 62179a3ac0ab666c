"""Lets the host look inside the running firmware, by an edge on a spare pin. Imported by boot.py."""

import gc
import os
import time
from array import array

from machine import Pin

from picotris.app import App
from picotris.game_round import Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.context import Context

# Rows of: the clock in ms, the heap in bytes, the game's time in ms, and its lines.
samples = array("i", [0] * 32)
count = 0
own_bytes = 0  # boot.py weighs this module
_build_app = App.__init__
_finish_round = Round.finish
_app: App


def _build_and_keep_app(self: App, context: "Context", buttons: int, opens_setup: bool) -> None:
    global _app
    _app = self
    _build_app(self, context, buttons, opens_setup)


def _round() -> Round:
    return _app.load("play").round  # type: ignore[attr-defined, no-any-return]


def _sample(_pin: "Pin | None") -> None:
    global count
    game = _round().game
    samples[count] = time.ticks_ms()  # type: ignore[call-overload]
    samples[count + 1] = gc.mem_alloc() - own_bytes
    samples[count + 2] = game.time_ms + _app._behind_ms
    samples[count + 3] = game.lines
    count += 4


def _sample_and_finish(self: Round) -> None:
    """Filing the record allocates, so a game's last sample is taken just before."""
    _sample(None)
    _finish_round(self)


def _collect_and_sample(pin: Pin) -> None:
    gc.collect()
    _sample(pin)


def _load_every_screen(_pin: Pin) -> None:
    for name in os.listdir("picotris/ui/screens"):
        if not name.startswith("_"):
            _app.load(name.split(".")[0])


def _fast_forward(_pin: Pin) -> None:
    """Tap the buttons in the file `moves` on the game in progress, without drawing it."""
    round_ = _round()
    with open("moves", "rb") as file:
        while mask := file.read(1):
            round_.handle(mask[0])
            round_.handle(0)
            if not round_.game.in_play:
                round_.advance(round_.due_ms())
    print("forwarded")


App.__init__ = _build_and_keep_app  # type: ignore[method-assign]
Round.finish = _sample_and_finish  # type: ignore[method-assign]
Pin(20, Pin.IN, Pin.PULL_UP).irq(_sample, Pin.IRQ_FALLING, hard=True)
Pin(21, Pin.IN, Pin.PULL_UP).irq(_collect_and_sample, Pin.IRQ_FALLING)
Pin(22, Pin.IN, Pin.PULL_UP).irq(_fast_forward, Pin.IRQ_FALLING)
Pin(26, Pin.IN, Pin.PULL_UP).irq(_load_every_screen, Pin.IRQ_FALLING)
