"""The pins of the board that runs the game."""

from dataclasses import dataclass

from picotris_host.board.pico_models import HEADER_PINS, PICO_MODELS

PINS_A_SIDE = 20
# On every header below, these stand in the same places.
LEFT_GND, RIGHT_GND, THREE_VOLTS, FIVE_VOLTS = 3, 38, 36, 40

_GPIOS = [f"GP{gpio}" for gpio in range(30)]
_ANY_BOARD_PINS = ("", "", "GND", *_GPIOS[:16], "", *_GPIOS[16:], "", "3V3", "", "GND", "", "5V")


@dataclass(frozen=True)
class Header:
    """Unless it is `physical`, the order of its pins is only a drawing's, and their numbers mean nothing."""

    title: str
    names: tuple[str, ...]
    physical: bool

    def name(self, pin: int) -> str:
        return self.names[pin - 1]

    def pin(self, gpio: int) -> int:
        return self.names.index(f"GP{gpio}") + 1

    @property
    def analog_ground(self) -> int:
        return self.names.index("AGND") + 1 if "AGND" in self.names else RIGHT_GND


HEADERS = {mcu: Header(pico.title, HEADER_PINS, physical=True) for mcu, pico in PICO_MODELS.items()}
HEADERS["other"] = Header("Board", _ANY_BOARD_PINS, physical=False)
