"""Lets the host look inside the running firmware, by an edge on a spare pin. Imported by boot.py."""

import gc
import time
from array import array

from machine import Pin

from picotris.app import _SCREENS, App

from .placing import place

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.ui.context import Context

# Rows of: the clock in ms, the heap in bytes, the game's time in ms, and its lines.
samples = array("i", [0] * 32)
count = 0
own_bytes = 0  # boot.py weighs this module
_build_app = App.__init__
_app: App


def _build_and_keep_app(self: App, context: "Context", buttons: int, crashed: bool) -> None:
    global _app
    _app = self
    _build_app(self, context, buttons, crashed)


def _sample(_pin: Pin) -> None:
    global count
    game = _app.context.game
    samples[count] = time.ticks_ms()  # type: ignore[call-overload]
    samples[count + 1] = gc.mem_alloc() - own_bytes
    samples[count + 2] = game.time_ms + _app._behind_ms
    samples[count + 3] = game.lines
    count += 4


def _collect_and_sample(pin: Pin) -> None:
    gc.collect()
    _sample(pin)


def _load_every_screen(_pin: Pin) -> None:
    for name in _SCREENS:
        _app._load(name)


def _fast_forward(_pin: Pin) -> None:
    """Play the placements in the file `moves` on the game in progress, without drawing them."""
    with open("moves", "rb") as file:
        while move := file.read(3):
            place(_app.context.game, move[0], move[1], move[2] - 4)
    print("forwarded")


App.__init__ = _build_and_keep_app  # type: ignore[method-assign]
Pin(20, Pin.IN, Pin.PULL_UP).irq(_sample, Pin.IRQ_FALLING, hard=True)
Pin(21, Pin.IN, Pin.PULL_UP).irq(_collect_and_sample, Pin.IRQ_FALLING)
Pin(22, Pin.IN, Pin.PULL_UP).irq(_fast_forward, Pin.IRQ_FALLING)
Pin(26, Pin.IN, Pin.PULL_UP).irq(_load_every_screen, Pin.IRQ_FALLING)
