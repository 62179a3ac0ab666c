"""Plays the built game on an emulated Pico through its buttons alone."""

import json
from collections.abc import Mapping
from functools import cache

from picotris.config import Board
from picotris.engine.dice import SEED_LIMIT
from picotris.engine.game import Game
from picotris.engine.modes import Mode
from picotris.engine.planner import Planner
from picotris.storage import PICO_FOLDER
from picotris.storage.files import FORMAT_VERSION
from picotris.storage.settings import SETTINGS_FILE
from picotris.ui.hud import HUDS
from picotris_host.bundle.build import device_files
from picotris_host.emulator.pico import EmulatedPico

_BOOT_TIMEOUT_MS = 20_000  # from source, the Pico compiles everything first
_CLEAR_MS = 300


def game_files(board: Board, settings: Mapping[str, object], compiled: bool = True) -> dict[str, bytes]:
    """What `picotris build` makes, and a settings file."""
    stored = json.dumps({"version": FORMAT_VERSION, **settings}).encode()
    return device_files(board, compiled) | {f"{PICO_FOLDER}/{SETTINGS_FILE}": stored}


@cache
def first_seed() -> int:
    """The seed that the firmware draws at power-up: an emulated Pico's `os.urandom` always starts alike."""
    printed = EmulatedPico(Board({}), {}).exec("import os; print(os.urandom(4).hex())")
    return int.from_bytes(bytes.fromhex(printed), "little") % SEED_LIMIT


def wait_for_picture(pico: EmulatedPico) -> None:
    latches = pico.chain.latches
    pico.run_until(lambda: pico.chain.latches > latches + 2 and "#" in pico.picture(), _BOOT_TIMEOUT_MS)


def tap(pico: EmulatedPico, *buttons: str) -> None:
    for button in buttons:
        pico.press(button)
        pico.run(8)
        pico.release(button)
        pico.run(22)


def start_game(pico: EmulatedPico) -> None:
    """From power-up to the first piece."""
    wait_for_picture(pico)
    tap(pico, "rotate", "rotate")
    wait_for_game(pico)


def wait_for_game(pico: EmulatedPico) -> None:
    """The panel is blank while a game is made ready."""
    pico.run_until(lambda: "#" not in pico.picture(), _BOOT_TIMEOUT_MS)
    pico.run_until(lambda: "#" in pico.picture(), _BOOT_TIMEOUT_MS)
    pico.run(5)


class Player:
    """Plays the first game after power-up, at level 1. It plans on a twin of that game."""

    def __init__(self, pico: EmulatedPico, mode: Mode) -> None:
        self._pico = pico
        self.twin = Game(mode, HUDS[pico.board.size].well, first_seed(), 1, lambda event: None)
        self.twin.start()
        self._planner = Planner(self.twin)

    def place_piece(self) -> None:
        twin, plan = self.twin, self._planner
        plan.begin()
        while not plan.think():
            pass
        if plan.holds:
            twin.hold()
            tap(self._pico, "hold")
        while twin.piece.turn != plan.turn:
            twin.rotate(-1 if plan.turn == 3 else 1)
            tap(self._pico, "rotate_back" if plan.turn == 3 else "rotate")
        while twin.piece.x != plan.x and twin.shift(step := 1 if plan.x > twin.piece.x else -1):
            tap(self._pico, "right" if step > 0 else "left")
        self.drop_piece()

    def drop_piece(self) -> None:
        self.twin.hard_drop()
        tap(self._pico, "drop")
        if self.twin.full_rows:
            self.twin.advance(0 if self.twin.in_play else _CLEAR_MS)
            self._pico.run(_CLEAR_MS)
