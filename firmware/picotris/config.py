"""The values of a board file, checked. Forgiving how they were typed is the host's job."""

from picotris.layouts import LAYOUTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

SIZES = tuple(sorted(LAYOUTS, key=lambda size: (len(size), size)))  # MicroPython's dicts keep no order
MODULES = (
    "fc16", "parola", "icstation", "generic",
    "dr0cr0rr0", "dr0cr0rr1", "dr0cr1rr0", "dr0cr1rr1",
    "dr1cr0rr0", "dr1cr0rr1", "dr1cr1rr0", "dr1cr1rr1",
)  # fmt: skip
CHAINS = ("zigzag", "snake", "zigzag-down", "snake-down")
TURNS = (0, 90, 180, 270)
RAILS = ("gnd", "3v3")

# A button's place in this tuple is its bit in every button mask.
BUTTON_NAMES = ("left", "right", "rotate", "down", "drop", "hold", "rotate_back", "start")
_NEEDED_BUTTONS = BUTTON_NAMES[:4]

# For SPI0 and SPI1 (RP2040 datasheet, GPIO function table).
_SCK_PINS = ((2, 6, 18, 22), (10, 14, 26))
_MOSI_PINS = ((3, 7, 19), (11, 15, 27))

DEFAULTS: "dict[str, Any]" = {
    "SIZE": "8x32",
    "MODULE": "fc16",
    "CHAIN": "zigzag",
    "TURN": None,  # follows from SIZE
    "SCK": 18,
    "MOSI": 19,
    "CS": 17,
    "SPI_HZ": 1_000_000,
    "BUTTONS": {
        "left": 2, "right": 3, "rotate": 4, "down": 5, "drop": 6, "hold": 7, "rotate_back": 8, "start": 9,
    },
    "BUTTONS_TO": "gnd",
    "BUZZER": 15,
    "SUPPLY_MA": 450,
}  # fmt: skip


class BoardError(Exception):
    """A value that cannot work.

    `problem` gives the cause and the cure. `involved` names the keys and buttons that take part,
    likeliest culprit first, so that the host can point at a line.
    """

    def __init__(self, key: str, problem: str, involved: "tuple[str, ...]" = ()) -> None:
        super().__init__(f"{key}: {problem}")
        self.key = key
        self.problem = problem
        self.involved = involved + (key,)


class Board:
    """What is connected where. A key that `values` lacks takes its default."""

    def __init__(self, values: "dict[str, Any]") -> None:
        for key in values:
            if key not in DEFAULTS:
                raise BoardError(key, f"no such key; use one of {_listed(sorted(DEFAULTS))}")
        self.values = DEFAULTS.copy()
        self.values.update(values)
        self._read_panel()
        self._read_pins()

    def _read_panel(self) -> None:
        size = self.values["SIZE"]
        if size in ("32x8", "32x16"):
            upright = size[3:] + "x32"
            raise BoardError("SIZE", f'"{size}" is a panel lying flat; stand it up and write "{upright}"')
        self.size: str = self._one_of("SIZE", SIZES)
        self.width, self.height = (int(side) for side in self.size.split("x"))
        self.layout = LAYOUTS[self.size]
        self.modules = self.width * self.height // 64
        self.module: str = self._one_of("MODULE", MODULES)
        self.chain: str = self._one_of("CHAIN", CHAINS)
        if self.values["TURN"] is None:
            self.values["TURN"] = 90 if self.height > self.width else 0
        self.turn: int = self._one_of("TURN", TURNS)
        supply_ma = self._number("SUPPLY_MA", self._worst_case_ma(0), 20_000)
        self.max_intensity = max(step for step in range(16) if self._worst_case_ma(step) <= supply_ma)

    def _worst_case_ma(self, intensity: int) -> int:
        """The Pico, the chips, and 64 LEDs a module at 5 mA and a duty of (2n + 1) / 32."""
        return 25 + self.modules * (8 + 10 * (2 * intensity + 1))

    def _read_pins(self) -> None:
        self._users: "dict[int, str]" = {}
        self._read_spi()
        self.buttons = self._read_buttons()
        self.controls = tuple(name for name in BUTTON_NAMES if name in self.buttons)  # what can be pressed
        self.buttons_to: str = self._one_of("BUTTONS_TO", RAILS)
        buzzer = self.values["BUZZER"]
        self.buzzer = None if buzzer is None else self._claim("BUZZER", buzzer)

    def _read_spi(self) -> None:
        self.sck = self._claim("SCK", self.values["SCK"])
        clocks = sorted(_SCK_PINS[0] + _SCK_PINS[1])
        if self.sck not in clocks:
            raise BoardError("SCK", f"SPI cannot clock on GP{self.sck}; use one of {_listed(clocks)}")
        self.spi_bus = 0 if self.sck in _SCK_PINS[0] else 1
        self.mosi = self._claim("MOSI", self.values["MOSI"])
        partners = _MOSI_PINS[self.spi_bus]
        if self.mosi not in partners:
            problem = f"SPI cannot pair GP{self.mosi} with SCK = {self.sck}; use one of {_listed(partners)}"
            raise BoardError("MOSI", problem, ("MOSI", "SCK"))
        self.cs = self._claim("CS", self.values["CS"])
        self.spi_hz = self._number("SPI_HZ", 100_000, 10_000_000)

    def _read_buttons(self) -> "dict[str, int]":
        buttons = self.values["BUTTONS"]
        if not isinstance(buttons, dict):
            raise BoardError("BUTTONS", 'write it as {"left": 2, "right": 3, "rotate": 4, "down": 5}')
        for name in buttons:
            if name not in BUTTON_NAMES:
                raise BoardError("BUTTONS", f"no button is called {name!r}; use {_listed(BUTTON_NAMES)}")
        for name in _NEEDED_BUTTONS:
            if name not in buttons:
                raise BoardError("BUTTONS", f'"{name}" is missing; give pins for {_listed(_NEEDED_BUTTONS)}')
        return {name: self._claim(name, buttons[name]) for name in BUTTON_NAMES if name in buttons}

    def _claim(self, user: str, pin: object) -> int:
        """Reserve a pin for `user`, which is a key or a button's name."""
        key = "BUTTONS" if user in BUTTON_NAMES else user
        if type(pin) is not int or not (0 <= pin <= 22 or 26 <= pin <= 28):
            problem = f"{pin!r} is not a GPIO on the Pico's header; use 0 to 22 or 26 to 28"
            raise BoardError(key, problem, (user,))
        if pin in self._users:
            first = self._users[pin]
            problem = f"GP{pin} is used by both {first} and {user}; move one of them"
            raise BoardError(key, problem, (user, first))
        self._users[pin] = user
        return pin

    def _one_of(self, key: str, choices: "Sequence[object]") -> "Any":
        value = self.values[key]
        if type(value) is not type(choices[0]) or value not in choices:
            raise BoardError(key, f"{value!r} is not known; use one of {_listed(choices)}")
        return value

    def _number(self, key: str, least: int, most: int) -> int:
        value = self.values[key]
        if type(value) is not int or not least <= value <= most:
            raise BoardError(key, f"{value!r} is out of range; use a whole number from {least} to {most}")
        return value


def _listed(choices: "Sequence[object]") -> str:
    return ", ".join(str(choice) for choice in choices)
