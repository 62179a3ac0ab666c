"""The Raspberry Pi boards that a board file's `MCU` can name. They all have the same header."""

from typing import NamedTuple


class Pico(NamedTuple):
    title: str
    chip: str


PICOS = {
    "pico": Pico("Pico", "RP2040"),
    "pico_w": Pico("Pico W", "RP2040"),
    "pico2": Pico("Pico 2", "RP2350"),
    "pico2_w": Pico("Pico 2 W", "RP2350"),
}


def chip_of(mcu: str) -> str | None:
    """None for `other`, which may have either."""
    return PICOS[mcu].chip if mcu in PICOS else None


# From pin 1: down the left side with the USB socket at the top, then up the right.
HEADER_PINS = (
    "GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7",
    "GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15",
    "GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN",
    "GP26", "GP27", "AGND", "GP28", "VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS",
)  # fmt: skip
