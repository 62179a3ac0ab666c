"""The questions that `picotris init` asks in a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.prompt import Confirm, Prompt

from picotris.config import BUTTON_NAMES, BUZZER_KINDS, COLOR_SIZES, DEFAULTS, MCUS, PANELS, SIZES
from picotris.drivers.led_map import tile_sizes
from picotris_host.board.spelling import tidy_value
from picotris_host.board.starter import Parts, least_own_supply_ma, mistake_in, usual_buttons
from picotris_host.common.errors import UserError


def ask_for_parts() -> Parts:
    try:
        return _ask_all()
    except EOFError:
        print()
        raise UserError("the questions were not all answered, so nothing is written; run it again") from None


def _ask_all() -> Parts:
    print("Say which parts you have. Enter takes the answer in round brackets.")
    mcu = _choose("Which board runs the game?", "MCU", MCUS, DEFAULTS["MCU"])
    question = "Which LEDs? MAX7219 modules have one colour, and WS2812 (NeoPixel) have all."
    panel = _choose(question, "PANEL", PANELS, DEFAULTS["PANEL"])
    has_color = panel == "ws2812"
    question = "How many LEDs wide and high is the panel, upright? A 4-in-1 strip is 8x32."
    size = _choose(question, "SIZE", COLOR_SIZES if has_color else SIZES, DEFAULTS["SIZE"])
    tile = _ask_for_tile(size) if has_color else None
    has_white = has_color and Confirm.ask("\nAre the LEDs RGBW, with a white of their own?", default=False)
    supply_ma = _ask_for_supply(panel, size)
    has_stick = Confirm.ask("\nIs there an analog stick?", default=False)
    hint = "The stick's own switch counts as one." if has_stick else "Three are enough to play."
    counts = [str(count) for count in range(len(BUTTON_NAMES) + 1)]
    buttons = _choose(f"How many buttons? {hint}", "BUTTONS", counts, str(usual_buttons(has_stick)))
    question = "Which buzzer? A passive piezo plays tunes, and an active buzzer only beeps."
    buzzer = _choose(question, "BUZZER_KIND", (*BUZZER_KINDS, "none"), DEFAULTS["BUZZER_KIND"])
    print()
    kind = None if buzzer == "none" else buzzer
    return Parts(mcu, panel, size, has_stick, int(buttons), kind, supply_ma, tile, has_white)


def _choose(question: str, key: str, choices: Sequence[str], default: str) -> str:
    """Ask until the answer is one of the choices, in any spelling that a board file allows for `key`."""
    print(f"\n{question}")
    while True:
        typed = Prompt.ask(f"  {', '.join(choices)}", default=default)
        answer = str(tidy_value(key, typed)).lower()
        if answer in choices:
            return answer
        _complain("That is not one of the choices. Type one of them, or just Enter.")


def _ask_for_tile(size: str) -> str | None:
    width, height = (int(side) for side in size.split("x"))
    tiles = [tile for tile in tile_sizes(width, height) if tile != size]
    question = "If the panel is made of several equal tiles, what size is one?"
    tile = _choose(question, "LED_TILE", ("none", *tiles), "none")
    return None if tile == "none" else tile


def _ask_for_supply(panel: str, size: str) -> int | None:
    least_ma = least_own_supply_ma(panel, size)
    if least_ma is None:
        return None
    print("\nSo many LEDs need a 5 V supply of their own. What is its rating?")
    while True:
        rating = tidy_value("SUPPLY_MA", Prompt.ask("  in mA, so 2 A is 2000", default=str(least_ma)))
        problem = mistake_in("SUPPLY_MA", {"PANEL": panel, "SIZE": size, "SUPPLY_MA": rating})
        if not problem:
            return int(str(rating))
        _complain(f"{problem}.")


def _complain(problem: str) -> None:
    Console().print(f"  {problem}", style="red", markup=False, highlight=False, emoji=False)
