"""The plain way, as a yardstick: poll every 50 ms, redraw through framebuf, and send every digit."""

import time

import board
import framebuf
from machine import SPI, Pin


def run() -> None:
    width, height = (int(side) for side in board.SIZE.split("x"))
    chips = width * height // 64
    spi = SPI(0, 1_000_000, sck=Pin(board.SCK), mosi=Pin(board.MOSI))
    cs = Pin(board.CS, Pin.OUT, value=1)
    left, right = (Pin(board.BUTTONS[name], Pin.IN, Pin.PULL_UP) for name in ("left", "right"))
    pixels = bytearray(8 * chips)
    frame = framebuf.FrameBuffer(pixels, 8 * chips, 8, framebuf.MONO_HLSB)

    def send(register: int, values: bytearray) -> None:
        cs(0)
        for value in values:
            spi.write(bytearray((register, value)))
        cs(1)

    for register, value in ((0x0F, 0), (0x09, 0), (0x0B, 7), (0x0C, 1)):
        send(register, bytearray([value] * chips))
    x = was = 0
    while True:
        step = left() - right()
        if step != was:
            x = (x + step) % 8
        was = step
        frame.fill(0)
        frame.fill_rect(x, 2, 2, 2, 1)
        for row in range(8):
            send(row + 1, pixels[row * chips : (row + 1) * chips])
        time.sleep_ms(50)


run()
