"""The computer's end of the emulated Pico's USB serial port."""

from rp2040py.peripherals.usb import RPUSBController
from rp2040py.usb.cdc import USBCDC

_CONTROL_ENDPOINT = 0


class UsbHost:
    """Keeps the port open. `received` gathers all that the Pico prints.

    What is printed in the first moments, before the port opens, arrives only with the next output:
    MicroPython flushes it on start-of-frame interrupts, which rp2040py does not raise.
    """

    def __init__(self, controller: RPUSBController) -> None:
        self.received = bytearray()
        self._controller = controller
        self._unsent = bytearray()
        self._open_read: tuple[int, int] | None = None
        self._reading = True
        self._unacknowledged: list[int] = []

        USBCDC(controller).on_serial_data = self.received.extend
        self._control_read = controller.on_endpoint_read
        self._complete_transfer = controller._indicate_buffer_ready
        controller.on_endpoint_read = self._on_read
        controller._indicate_buffer_ready = self._on_transfer  # type: ignore[method-assign]

    def send(self, data: bytes) -> None:
        self._unsent += data
        self._answer_read()

    def set_reading(self, reading: bool) -> None:
        """A host that does not read leaves the Pico's packets waiting, and its `print` with them."""
        self._reading = reading
        while reading and self._unacknowledged:
            self._complete_transfer(self._unacknowledged.pop(), False)

    def forget_transfers(self) -> None:
        self._unsent.clear()
        self._open_read = None
        self._unacknowledged.clear()

    def _on_read(self, endpoint: int, size: int) -> None:
        # rp2040py would answer at once with an empty packet: an interrupt storm that no real host makes.
        if endpoint != _CONTROL_ENDPOINT:
            self._open_read = endpoint, size
            self._answer_read()
        elif self._control_read:
            self._control_read(endpoint, size)

    def _answer_read(self) -> None:
        if self._open_read and self._unsent:
            endpoint, size = self._open_read
            self._open_read = None
            self._controller.endpoint_read_done(endpoint, self._unsent[:size])
            del self._unsent[:size]

    def _on_transfer(self, endpoint: int, out: bool) -> None:
        if self._reading or out or endpoint == _CONTROL_ENDPOINT:
            self._complete_transfer(endpoint, out)
        else:
            self._unacknowledged.append(endpoint)
