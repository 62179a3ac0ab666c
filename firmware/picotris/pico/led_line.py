"""A WS2812 panel's data line.

Two helpers in the chip do the sending while the game runs on: PIO shapes each bit, and DMA feeds it.
"""

# The assembler gives a PIO program its names.
# ruff: noqa: F821
# mypy: disable-error-code="name-defined"

from time import sleep_us

from machine import Pin
from rp2 import DMA, PIO, StateMachine, asm_pio

from picotris.compat import const

_CYCLE_HZ = const(8_000_000)  # ten cycles a bit
_TAIL_US = const(400)  # the last LED's bits, and the rest after them
_PIO0_TX0 = const(0)  # the DMA request of state machine 0


@asm_pio(sideset_init=PIO.OUT_LOW, autopull=True, pull_thresh=24, fifo_join=PIO.JOIN_TX)
def _frames() -> None:
    """A bit is high for 375 or 750 ns. After each frame the line rests for 324 us, so the LEDs show it."""
    out(y, 24).side(0)
    label("bit")
    out(x, 1).side(0).delay(1)
    jmp(not_x, "zero").side(1).delay(2)
    jmp("low").side(1).delay(2)
    label("zero")
    nop().side(0).delay(2)
    label("low")
    jmp(y_dec, "bit").side(0).delay(1)
    set(y, 31).side(0)  # type: ignore[call-overload]
    label("rest")
    set(x, 3).side(0).delay(15)  # type: ignore[call-overload]
    label("wait")
    jmp(x_dec, "wait").side(0).delay(15)
    jmp(y_dec, "rest").side(0)


class LedLine:
    """The `Line` of `color/display.py`. It uses PIO0, since a Pico W's radio takes another."""

    def __init__(self, pin: int) -> None:
        self._pin = pin
        self._dma = dma = DMA()  # first, so that no state machine is left running if no channel is free
        self._machine = StateMachine(0, _frames, freq=_CYCLE_HZ, sideset_base=Pin(pin))
        self._machine.active(1)
        dma.config(write=self._machine, ctrl=dma.pack_ctrl(inc_write=False, treq_sel=_PIO0_TX0))

    def is_busy(self) -> bool:
        return self._dma.active()

    def send(self, words: bytearray, count: int) -> None:
        self._dma.config(read=words, count=count, trigger=True)

    def close(self) -> None:
        """Let the last frame out, and leave the line low and the hardware free."""
        while self._dma.active() or self._machine.tx_fifo():
            pass
        sleep_us(_TAIL_US)
        self._dma.close()
        self._machine.active(0)
        PIO(0).remove_program(_frames)
        Pin(self._pin, Pin.OUT, value=0)
