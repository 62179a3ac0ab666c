"""The link cable between two simulators, and the UART at each of its ends."""

from collections.abc import Callable

_BUFFER_BYTES = 256  # as MicroPython's; what does not fit is lost


class Uart:
    """Stands where `machine.UART` would be. Bytes take no time on the wire."""

    def __init__(self) -> None:
        self._received = bytearray()
        self.unplug()

    def unplug(self) -> None:
        self.on_write: Callable[[bytes], None] = lambda data: None

    def receive(self, data: bytes) -> None:
        self._received += data[: _BUFFER_BYTES - len(self._received)]

    def any(self) -> int:
        return len(self._received)

    def readinto(self, buffer: bytearray, count: int) -> int:
        buffer[:count] = self._received[:count]
        del self._received[:count]
        return count

    def write(self, data: bytearray) -> int:
        self.on_write(bytes(data))
        return len(data)


class Cable:
    """Clear `plugged` to pull it. `noise` is given the bytes of each write, and returns those that arrive."""

    def __init__(self, one: Uart, other: Uart) -> None:
        self.plugged = True
        self.noise: Callable[[bytes], bytes] = lambda data: data
        one.on_write = lambda data: self._carry(data, other)
        other.on_write = lambda data: self._carry(data, one)

    def _carry(self, data: bytes, to: Uart) -> None:
        if self.plugged:
            to.receive(self.noise(data))
