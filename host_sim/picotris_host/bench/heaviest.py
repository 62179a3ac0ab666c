"""The build that needs the most heap, on the Pico W's image, which has the least."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from picotris.config import check_board
from picotris.edition import CURRENT
from picotris.menus import Item
from picotris.storage import PICO_FOLDER
from picotris.storage.crash_log import CRASH_FILE
from picotris.storage.tape import TAPE_FILE
from picotris_host.bench.latency import SETTINGS
from picotris_host.bundle.download import official_micropython
from picotris_host.common.errors import UserError
from picotris_host.emulator.pico import EmulatedPico
from picotris_host.emulator.player import choose, game_files

BOARD = check_board(
    {"MCU": "pico_w", "PANEL": "ws2812", "SIZE": "16x32", "SUPPLY_MA": 2000, "JOYSTICK": {"x": 26, "y": 27}}
)
_ASK_PIN = 10
# Not `device/probe.py`, which takes heap and loads the firmware in another order.
_BOOT = f"""
import gc, machine
def tell(pin):
    gc.collect()
    print(gc.mem_free())
machine.Pin({_ASK_PIN}, machine.Pin.IN, machine.Pin.PULL_UP).irq(tell, machine.Pin.IRQ_FALLING)
"""
_PIECES = 6


class Stop(NamedTuple):
    """These taps, and then this wait, lead to the screen of this name."""

    screen: str
    taps: tuple[str, ...]
    wait_ms: int = 0


def _choice(menu: tuple[Item, ...], start: str, goal: str) -> tuple[str, ...]:
    names = [item.name for item in menu]
    steps = (names.index(goal) - names.index(start)) % len(names)
    way = ("right",) * steps if 2 * steps < len(names) else ("left",) * (len(names) - steps)
    return (*way, "rotate")


_MAIN, _SETTINGS = CURRENT.main_menu, CURRENT.settings_menu
_QUIT = _choice(CURRENT.pause_menu, "resume", "quit")
TOUR = (
    Stop("welcome", (), 2000),
    Stop("attract", (), CURRENT.timeouts_ms["welcome"]),
    Stop("menu", ("rotate",)),
    Stop("records", _choice(_MAIN, "marathon", "records")),
    Stop("settings", ("down", *_choice(_MAIN, "records", "settings"))),
    Stop("setup", _choice(_SETTINGS, "start_level", "setup")),
    Stop("button_test", ("down", *_choice(_SETTINGS, "setup", "button_test"))),
    Stop("settings", (), CURRENT.timeouts_ms["button_test"]),
    Stop("help", ("down", *_choice(_MAIN, "settings", "help"))),
    Stop("play", ("down", *_choice(_MAIN, "help", "dig")), 200),
    Stop("pause", ("drop", "start")),
    Stop("result", _QUIT),
    Stop("versus", ("down", *_choice(_MAIN, "dig", "versus"))),
    Stop("play", ("left", "rotate"), 200),
    *(Stop("play", ("hold", "left", "rotate", "drop"), 400),) * _PIECES,
)


def heaviest() -> Iterator[str]:
    try:
        image = official_micropython(BOARD.mcu)
    except UserError as error:
        yield f"skipped: {error}"
        return
    pico = EmulatedPico(BOARD, game_files(BOARD, SETTINGS) | {"boot.py": _BOOT.encode()}, image=image)
    pico.discard_led_frames()
    for stop in TOUR:
        choose(pico, *stop.taps)
        pico.run(stop.wait_ms)
        if crash := _crash(pico):
            yield f"it crashed on the way to the screen `{stop.screen}`: {crash}"
            return
        if stop.screen == "welcome":  # the firmware has just collected too, so this changes nothing later
            yield f"free heap on the welcome screen: {_free_kb(pico):.1f} kB"
    free_kb = _free_kb(pico)
    if _quit_game(pico).get("strength") == 9:
        yield f"free heap after every screen and {_PIECES} pieces against strength 9: {free_kb:.1f} kB"
    else:
        yield "it did not reach the match; it may have crashed with too little heap to say so"


def _quit_game(pico: EmulatedPico) -> dict[str, object]:
    """Returns what its tape says of it."""
    choose(pico, "start", *_QUIT)
    tape = pico.files().get(f"{PICO_FOLDER}/{TAPE_FILE}")
    return json.loads(tape.partition(b"\n")[0])["game"] if tape else {}


def _crash(pico: EmulatedPico) -> str:
    """The last line of its traceback."""
    log = pico.files().get(f"{PICO_FOLDER}/{CRASH_FILE}", b"") + pico.output
    error = re.search(r"\w+Error.*", log.decode(errors="replace"))
    return error[0].strip() if error else ""


def _free_kb(pico: EmulatedPico) -> float:
    lines = pico.output.count(b"\n")
    pico.gpio(_ASK_PIN).set_input_value(False)
    pico.run_until(lambda: pico.output.count(b"\n") > lines, 1000)
    pico.gpio(_ASK_PIN).release_input()
    return int(pico.output.split()[-1]) / 1000
