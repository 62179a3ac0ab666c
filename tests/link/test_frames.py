import random

import pytest

from picotris.versus.link.frames import Frames
from picotris_host.sim.cable import Uart

# The check value of CRC-24/OPENPGP is 0x21CF02, which is 01 07 1E 02 in groups of seven bits.
CHECK_FRAME = b"\xa5123456789\x01\x07\x1e\x02\xc3"


def bodies_in(*chunks):
    uart = Uart()
    frames = Frames(uart, 9)
    bodies = []
    for chunk in chunks:
        uart.receive(chunk)
        while frames.read():
            while length := frames.next_body():
                bodies.append(bytes(frames.heard[:length]))
    return bodies


def test_a_body_is_sent_between_start_and_end_with_the_published_crc():
    uart, sent = Uart(), []
    uart.on_write = sent.append
    Frames(uart, 9).send(bytearray(b"123456789"))
    assert sent == [CHECK_FRAME]


def test_a_frame_is_found_wherever_it_is_split():
    for at in range(len(CHECK_FRAME)):
        assert bodies_in(CHECK_FRAME[:at], CHECK_FRAME[at:]) == [b"123456789"]


@pytest.mark.parametrize("at", range(len(CHECK_FRAME)))
def test_a_frame_with_any_byte_changed_or_dropped_is_refused_and_the_next_is_found(at):
    before, after = CHECK_FRAME[:at], CHECK_FRAME[at + 1 :]
    for wrong in [b"", *(bytes([byte]) for byte in range(256) if byte != CHECK_FRAME[at])]:
        assert bodies_in(before + wrong + after + CHECK_FRAME) == [b"123456789"]


@pytest.mark.parametrize(
    "noise", [b"\xa5" * 200, b"\xa5\xc3" * 100, b"\xa5" + bytes(200) + b"\xc3", b"\xa51"]
)
def test_no_run_of_odd_bytes_hides_the_frame_after_it(noise):
    assert bodies_in(noise + CHECK_FRAME) == [b"123456789"]


def test_random_bytes_hold_no_frame():
    dice = random.Random(1)
    assert bodies_in(*(dice.randbytes(256) for _ in range(1000))) == []


def test_a_flood_is_taken_in_64_bytes_at_a_time():
    uart = Uart()
    uart.receive(bytes(256))
    Frames(uart, 9).read()
    assert uart.any() == 192
