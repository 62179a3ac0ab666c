"""Asks a running game how much of its heap is in use, while disturbing it as little as can be.

`device/probe.py` will not do for this. It brings dozens of names, and loads the firmware in another order.
"""

from typing import NamedTuple

from picotris_host.emulator.pico import EmulatedPico

_ASK_PIN = 10
_BOOT = f"""
import gc, machine
def tell(pin):
    gc.collect()
    print(gc.mem_alloc(), gc.mem_free())
machine.Pin({_ASK_PIN}, machine.Pin.IN, machine.Pin.PULL_UP).irq(tell, machine.Pin.IRQ_FALLING)
"""
GAUGE_FILES = {"boot.py": _BOOT.encode()}  # the Pico needs these beside the game


class Heap(NamedTuple):
    used_kb: float
    free_kb: float


def read_heap(pico: EmulatedPico) -> Heap:
    """The figures are those after a collection."""
    lines = pico.output.count(b"\n")
    pico.gpio(_ASK_PIN).set_input_value(False)
    pico.run_until(lambda: pico.output.count(b"\n") > lines, 5000)
    pico.gpio(_ASK_PIN).release_input()
    return Heap(*(int(word) / 1000 for word in pico.output.split()[-2:]))
