"""Frames on the wire: START, a body and its CRC-24 in bytes of seven bits, and END.

Every version of the protocol keeps this envelope, so that another version can be told from noise.
"""

from picotris.compat import const, micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Port(Protocol):
        """The part of `machine.UART` that the link uses."""

        def any(self) -> int: ...
        def readinto(self, buffer: bytearray, count: int) -> "int | None": ...
        def write(self, data: bytearray) -> "int | None": ...


_START = const(0xA5)
_END = const(0xC3)
_CHECK_BYTES = const(4)
_LEAST_BODY = const(2)
_MOST_BODY = const(28)
_BYTES_A_READ = const(64)  # so that a flood costs a bounded time
_OUTSIDE = const(255)  # stands in for the length while no frame has begun


class Frames:
    """Sends bodies of one length, and receives those of any."""

    def __init__(self, port: "Port", body_bytes: int) -> None:
        self.heard = bytearray(_MOST_BODY + _CHECK_BYTES)  # begins with the body that `next_body` found
        self._port = port
        self._frame = bytearray(1 + body_bytes + _CHECK_BYTES + 1)
        self._body_bytes = body_bytes
        self._input = bytearray(_BYTES_A_READ)
        self._input_at = self._input_end = 0
        self._length = _OUTSIDE

    @micropython.viper
    def send(self, body: ptr8) -> object:
        frame = ptr8(self._frame)
        length = int(self._body_bytes)
        frame[0] = _START
        for index in range(length):
            frame[1 + index] = body[index]
        check = int(_crc24(self._frame, 1, 1 + length))
        for index in range(_CHECK_BYTES):
            frame[length + _CHECK_BYTES - index] = check >> 7 * index & 0x7F
        frame[1 + length + _CHECK_BYTES] = _END
        self._port.write(self._frame)

    def read(self) -> int:
        """Take in some of what has come, for `next_body` to go through. Returns how many bytes."""
        count = min(self._port.any(), _BYTES_A_READ)
        if count:
            self._port.readinto(self._input, count)  # asked for more than there is, it would wait
        self._input_at = 0
        self._input_end = count
        return count

    @micropython.viper
    def next_body(self) -> int:
        """Find the next undamaged body. Returns its length, or 0 when all that was read is used up."""
        data = ptr8(self._input)
        heard = ptr8(self.heard)
        at = int(self._input_at)
        end = int(self._input_end)
        length = int(self._length)
        found = 0
        while at < end and found == 0:
            byte = data[at]
            at += 1
            if byte == _START:
                length = 0
            elif byte < 0x80 and length < _MOST_BODY + _CHECK_BYTES:
                heard[length] = byte
                length += 1
            else:
                if byte == _END and length != _OUTSIDE and length >= _LEAST_BODY + _CHECK_BYTES:
                    body = length - _CHECK_BYTES
                    check = 0
                    for index in range(_CHECK_BYTES):
                        check = check << 7 | heard[body + index]
                    if check == int(_crc24(self.heard, 0, body)):
                        found = body
                length = _OUTSIDE
        self._input_at = at
        self._length = length
        return found


@micropython.viper
def _crc24(data: ptr8, start: int, end: int) -> int:
    """The checksum of OpenPGP (RFC 4880).

    One of 16 bits would let one mangled frame in 65,536 pass, and one of 32 bits would need the heap.
    """
    crc = 0xB704CE
    for index in range(start, end):
        crc ^= data[index] << 16
        for _ in range(8):
            crc <<= 1
            if crc & 0x1000000:
                crc ^= 0x1864CFB
    return crc
