"""A first board file for a list of parts. Its pins are those of the build guide's pictures."""

import json
from dataclasses import dataclass

from picotris.config import BUTTON_NAMES, DEFAULTS, BoardError, check_board

HEADER = "# Picotris board file: what is connected where. Pins are GP numbers, and you may change them."

_STICK = {"x": 26, "y": 27}
_STICK_DROP_PIN = 22  # beside the stick's pins, so that its own switch can be this button
# A stick gives left, right, rotate and down, so the buttons beside it begin with the other four.
_BUTTONS_BESIDE_A_STICK = ("drop", "hold", "rotate_back", "start", "rotate", "down", "left", "right")
_SMALLEST_OWN_SUPPLY_MA = 1000

_COMMENTS = {
    "MCU": "the board that runs the game",
    "PANEL": "the kind of LEDs",
    "SIZE": "columns x rows, as the player sees it",
    "MODULE": "if the picture is scrambled, hold rotate at power-up for the set-up",
    "LED_ORDER": "if the picture is scrambled, hold rotate at power-up for the set-up",
    "COLOR_ORDER": "the set-up finds this too; RGBW LEDs have a w at the end",
    "LED_TILE": "one tile's columns x rows; LED_ORDER is the path within a tile",
    "TILE_ORDER": "the first tile's corner; rows or columns; snake or straight",
    "DIN": "to the panel's DIN",
    "CS": "to the panel's CS or LOAD",
    "CLK": "to the panel's CLK",
    "SUPPLY_MA": "the supply's rating; above USB's 500, the panel needs a 5 V supply of its own",
    "JOYSTICK": 'on 3V3, never on 5 V; "-x" or "-y" reverses an axis',
    "BUZZER": "None if there is none",
    "BUZZER_KIND": "it beeps at one pitch, and plays no tune",
}


@dataclass
class Parts:
    """What a builder has. The words are spelled as in a board file."""

    mcu: str | None  # None leaves it open, so that the file suits any Pico
    panel: str
    size: str
    has_stick: bool
    buttons: int
    buzzer: str | None = "passive"
    supply_ma: int | None = None  # None stands for the least that will do
    tile: str | None = None  # the size of one tile, if a WS2812 panel is made of several
    has_white: bool = False  # whether its LEDs are RGBW


def usual_buttons(has_stick: bool) -> int:
    return 1 if has_stick else len(BUTTON_NAMES)


def mistake_in(key: str, values: dict[str, object]) -> str | None:
    """Return the firmware's objection to this key, among these values of a board file, or None."""
    mistakes: list[BoardError] = []
    check_board(values, mistakes)
    return next((mistake.problem for mistake in mistakes if mistake.key == key), None)


def least_own_supply_ma(panel: str, size: str) -> int | None:
    """Return the rating of a supply that is enough for the panel, or None if USB is enough."""
    return _SMALLEST_OWN_SUPPLY_MA if mistake_in("SUPPLY_MA", {"PANEL": panel, "SIZE": size}) else None


def starter_text(parts: Parts) -> str:
    lines = [HEADER]
    for key, value in (_panel_values(parts) | _control_values(parts)).items():
        setting = f"{key} = {'None' if value is None else json.dumps(value)}"
        if key == "BUTTONS":  # this line is too long to have its comment beside it
            lines += ["# Each button goes between its pin and GND.", setting]
        else:
            lines.append(f"{setting}  # {_COMMENTS[key]}")
    return "\n".join([*lines, ""])


def _panel_values(parts: Parts) -> dict[str, object]:
    values: dict[str, object] = {"MCU": parts.mcu} if parts.mcu else {}
    values |= {"PANEL": parts.panel, "SIZE": parts.size}
    if parts.panel == "max7219":
        pins = {"DIN": DEFAULTS["MOSI"], "CS": DEFAULTS["CS"], "CLK": DEFAULTS["SCK"]}
        return values | {"MODULE": DEFAULTS["MODULE"]} | pins
    values["LED_ORDER"] = DEFAULTS["LED_ORDER"]
    values["COLOR_ORDER"] = DEFAULTS["COLOR_ORDER"] + ("w" if parts.has_white else "")
    if parts.tile:
        values |= {"LED_TILE": parts.tile, "TILE_ORDER": DEFAULTS["TILE_ORDER"]}
    return values | {
        "DIN": DEFAULTS["MOSI"],
        "SUPPLY_MA": parts.supply_ma or least_own_supply_ma(parts.panel, parts.size) or DEFAULTS["SUPPLY_MA"],
    }


def _control_values(parts: Parts) -> dict[str, object]:
    values: dict[str, object] = {}
    names, pins = BUTTON_NAMES[: parts.buttons], DEFAULTS["BUTTONS"]
    if parts.has_stick:
        values["JOYSTICK"] = _STICK
        names, pins = _BUTTONS_BESIDE_A_STICK[: parts.buttons], pins | {"drop": _STICK_DROP_PIN}
    values["BUTTONS"] = {name: pins[name] for name in names}
    values["BUZZER"] = DEFAULTS["BUZZER"] if parts.buzzer else None
    if parts.buzzer == "active":
        values["BUZZER_KIND"] = "active"
    return values
