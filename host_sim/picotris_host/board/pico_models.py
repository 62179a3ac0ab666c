"""The Raspberry Pi boards that a board file's `MCU` can name. They all have the same 40 pins."""

from typing import NamedTuple


class PicoModel(NamedTuple):
    title: str
    chip: str


PICO_MODELS = {
    "pico": PicoModel("Pico", "RP2040"),
    "pico_w": PicoModel("Pico W", "RP2040"),
    "pico2": PicoModel("Pico 2", "RP2350"),
    "pico2_w": PicoModel("Pico 2 W", "RP2350"),
}


def chip_of(mcu: str) -> str | None:
    """Return the chip on this board, RP2040 or RP2350. For the board `other` it is unknown, so None."""
    return PICO_MODELS[mcu].chip if mcu in PICO_MODELS else None


# The names of pins 1 to 40. With the USB socket at the top, they run down the left side and up the right.
HEADER_PINS = (
    "GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7",
    "GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15",
    "GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN",
    "GP26", "GP27", "AGND", "GP28", "VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS",
)  # fmt: skip
