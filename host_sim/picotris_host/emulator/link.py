"""The link between two emulated Picos: each one's UART on its pins, and the cable that joins them."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from rp2040py.rp2040 import RP2040

from picotris.board import Board

if TYPE_CHECKING:
    from picotris_host.emulator.pico import EmulatedPico

_FUNCTION_UART = 2
_BITS_A_BYTE = 10
_TURN_MS = 1  # for which one Pico runs ahead of the other


class UartWires:
    """TX and RX. A byte passes only while its pin belongs to the UART, and takes its time on the wire."""

    def __init__(self, chip: RP2040, board: Board) -> None:
        assert board.link, "this board has no LINK"
        bus, tx, rx = board.link
        self.on_byte: Callable[[int], None] = lambda byte: None
        self._tx, self._rx = chip.gpio[tx], chip.gpio[rx]
        self._sending: deque[int] = deque()
        self._byte_sent = chip.clock.create_alarm(self._deliver)
        self._uart = uart = chip.uart[bus]
        uart.on_byte = self._transmit
        # rp2040py raises the TX interrupt for ever, and MicroPython would never leave its handler.
        uart.check_interrupts = lambda: chip.set_interrupt(  # type: ignore[method-assign]
            uart.irq, bool(uart._interrupt_status & uart._interrupt_mask)
        )

    def receive(self, byte: int) -> None:
        if self._rx.function_select == _FUNCTION_UART and self._uart.enabled:
            self._uart.feed_byte(byte)

    def _transmit(self, byte: int) -> None:
        self._sending.append(byte)
        if len(self._sending) == 1:
            self._start_byte()

    def _start_byte(self) -> None:
        self._byte_sent.schedule(round(_BITS_A_BYTE * 1e9 / self._uart.baud_rate))

    def _deliver(self) -> None:
        byte = self._sending.popleft()
        if self._tx.function_select != _FUNCTION_UART:  # the Pico was reset
            self._sending.clear()
            return
        self.on_byte(byte)
        if self._sending:
            self._start_byte()


class LinkedPicos:
    """Time must pass through `run` here, which gives the two turns. Clear `plugged` to pull the cable."""

    def __init__(self, one: "EmulatedPico", other: "EmulatedPico") -> None:
        self.picos = one, other
        self.plugged = True
        self._join(one, other)
        self._join(other, one)

    def run(self, ms: int) -> None:
        for _ in range(0, ms, _TURN_MS):
            for pico in self.picos:
                pico.run(_TURN_MS)

    def run_until(self, predicate: Callable[[], object], timeout_ms: int) -> None:
        for _ in range(0, timeout_ms, _TURN_MS):
            if predicate():
                return
            self.run(_TURN_MS)
        shown = "\n\n".join(f"{pico.picture()}\n{pico.output[-1000:]!r}" for pico in self.picos)
        raise TimeoutError(f"not within {timeout_ms} ms:\n{shown}")

    def let_second_follow(self) -> None:
        """From now on, time passes through the first Pico's own `run`."""
        first, second = self.picos

        def take_turn() -> None:
            second.run(_TURN_MS)
            first.at(1000 * _TURN_MS, take_turn)

        first.at(1000 * _TURN_MS, take_turn)

    def _join(self, sender: "EmulatedPico", receiver: "EmulatedPico") -> None:
        assert sender.uart and receiver.uart, "both boards need LINK"
        receive = receiver.uart.receive
        lead_us = receiver.now_us - sender.now_us + 1000 * _TURN_MS

        def carry(byte: int) -> None:
            if self.plugged:  # it arrives one turn late, which is never in the receiver's past
                receiver.at(max(sender.now_us + lead_us - receiver.now_us, 0), lambda: receive(byte))

        sender.uart.on_byte = carry
