"""The figures of a colour panel on the emulated Pico. Its frames are slow to emulate, so presses are few."""

import random
from collections.abc import Iterator
from statistics import median

from picotris.config import Board
from picotris_host.bench.latency import falling_piece
from picotris_host.bench.probing import ProbedGame
from picotris_host.emulator.pico import CYCLES_PER_MS, EmulatedPico
from picotris_host.emulator.player import game_files, start_game, tap

_MUSIC = {"sound": "music"}
_TAP_US = 5000
_PATIENCE_MS = 30
_MOST_SHIFTS = 200  # in which the first piece does not reach its ghost


def presses(board: Board, rounds: int) -> Iterator[str]:
    """Each is a tap of 5 ms, and the next comes 12 to 37 ms after its picture."""
    pico = EmulatedPico(board, game_files(board, _MUSIC))
    start_game(pico)
    dice = random.Random(1)
    times: dict[str, list[float]] = {"shift": [], "turn": []}
    shifts = min(10 * rounds, _MOST_SHIFTS)
    for index in range(shifts):
        moves = [("shift", ("left", "right")[index % 2])] + [("turn", "rotate")] * (index % 5 == 0)
        for move, button in moves:
            pico.run(dice.uniform(12, 37))
            times[move] += _answer_ms(pico, button)
    for move, answers in times.items():
        spread = f"median {median(answers):.2f} ms, worst {max(answers):.2f} ms"
        yield f"{len(answers)} {move}s to the latched frame: {spread}"
    yield f"taps of 5 ms lost, of {shifts}: {shifts - len(times['shift'])}"
    yield f"pulses outside the datasheet's limits: {len(pico.wires.faults)}"
    yield from (f"  {fault}" for fault in pico.wires.faults[:10])


def _answer_ms(pico: EmulatedPico, button: str) -> list[float]:
    """Empty if the piece did not change, as after an O's turn."""
    before, edge_us = falling_piece(pico), pico.now_us
    latches: list[float] = []

    def note_latch() -> None:
        if falling_piece(pico) != before:
            latches.append((pico.now_us - edge_us) / 1000)

    pico.chain.on_latch = note_latch
    pico.press(button)
    pico.at(_TAP_US, lambda: pico.release(button))
    while not latches and pico.now_us < edge_us + 1000 * _PATIENCE_MS:
        pico.run(1)
    pico.chain.on_latch = None
    return latches[:1]


def load(board: Board) -> Iterator[str]:
    probed = ProbedGame(board, _MUSIC)
    pico = probed.pico
    probed.collect_and_sample()
    start_cycles, start_us = pico.busy_cycles, pico.now_us
    for button in ("left", "right") * 6:
        tap(pico, button)
        pico.run(70)
    share = (pico.busy_cycles - start_cycles) / CYCLES_PER_MS / ((pico.now_us - start_us) / 1000)
    yield f"CPU share at level 1, with ten shifts a second: {share:.1%}"
    tap(pico, "rotate", "hold", "drop", "drop", "drop")
    probed.sample()
    first, last = probed.samples()
    allocated = last.heap_bytes - first.heap_bytes
    yield f"bytes allocated in those shifts, a turn, a hold and three drops: {allocated}"
    yield f"heap in use: {first.heap_bytes / 1000:.1f} kB"
