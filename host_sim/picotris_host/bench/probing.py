"""The host's end of `device/probe.py`."""

from collections.abc import Mapping
from typing import NamedTuple

from picotris.board import Board
from picotris_host.bench.stopwatch import is_awake, run_into_step
from picotris_host.common.resources import package_folder
from picotris_host.emulator.pico import EmulatedPico
from picotris_host.emulator.player import game_files, start_game

_SAMPLE_PIN, _COLLECT_PIN, _FAST_FORWARD_PIN = 10, 11, 12
_BOOT = b"""
import gc, picotris.ui.app, picotris.game.round
gc.collect()
before = gc.mem_alloc()
from device import probe
gc.collect()
probe.own_bytes = gc.mem_alloc() - before
"""
_STEP_MS = 0.2
_LONGEST_FAST_FORWARD_MS = 60_000


class Sample(NamedTuple):
    clock_ms: int
    heap_bytes: int
    game_ms: int
    lines: int


def device_programs() -> dict[str, bytes]:
    """The programs of `device/`, as a package of that name."""
    folder = package_folder("picotris_host.bench.device")
    return {f"device/{path.name}": path.read_bytes() for path in sorted(folder.glob("*.py"))}


class ProbedGame:
    """A game at its first piece. Garbage makes the heap grow, and a collection makes it shrink.

    The game's end takes a sample by itself. Only the first eight samples are kept.
    """

    def __init__(self, board: Board, settings: Mapping[str, object], moves: bytes = b"") -> None:
        extras = {"boot.py": _BOOT, "moves": moves}
        self.pico = EmulatedPico(board, game_files(board, settings) | device_programs() | extras)
        start_game(self.pico)

    def sample(self) -> None:
        """The heap's figure includes its garbage."""
        self._pulse(_SAMPLE_PIN)

    def collect_and_sample(self) -> None:
        self._pulse(_COLLECT_PIN)

    def fast_forward(self) -> None:
        self._pulse(_FAST_FORWARD_PIN)
        self.pico.run_until(lambda: b"forwarded" in self.pico.output, _LONGEST_FAST_FORWARD_MS)

    def samples(self) -> list[Sample]:
        """This stops the firmware."""
        printed = self.pico.exec("from device import probe; print(*probe.samples[: probe.count])")
        numbers = [int(word) for word in printed.split()]
        return [Sample(*numbers[index : index + 4]) for index in range(0, len(numbers), 4)]

    def _pulse(self, pin: int) -> None:
        # Just after a step: the game's clock is up to date, and no call has borrowed heap for its frame.
        run_into_step(self.pico, _STEP_MS)
        while is_awake(self.pico):
            pass
        self.pico.gpio(pin).set_input_value(False)
        self.pico.run(30)
        self.pico.gpio(pin).release_input()
