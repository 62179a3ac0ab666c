"""From a GPIO edge to the SPI latch that completes the picture of that press."""

import random
from collections.abc import Callable
from typing import NamedTuple

from picotris.config import Board
from picotris_host.bench.probing import device_programs
from picotris_host.board_file import board_text
from picotris_host.emulator.pico import EmulatedPico
from picotris_host.emulator.player import choose, tap, wait_for_game, wait_for_picture

_SETTLE_MS = 10

Cells = frozenset[tuple[int, int]]


class Answer(NamedTuple):
    ms: float
    wire_ms: float


def burst_ms(board: Board) -> float:
    return 16_000 * board.modules / board.spi_hz


def falling_piece(pico: EmulatedPico) -> Cells:
    """The well's first four lit cells, moved to the top, so that gravity does not change them."""
    layout = pico.board.layout
    columns = range(layout.well_left, layout.well_left + layout.well[0])
    cells = sorted((y, x) for x, y in pico.panel.lit(pico.chain) if x in columns and y >= layout.well_top)[:4]
    return frozenset((y - cells[0][0], x) for y, x in cells)


def whole_picture(pico: EmulatedPico) -> Cells:
    return frozenset(pico.panel.lit(pico.chain))


class Stopwatch:
    """Presses buttons at random moments. `look` picks out the part of the picture that a press changes."""

    def __init__(self, pico: EmulatedPico, look: Callable[[EmulatedPico], Cells], seed: int) -> None:
        self.pico = pico
        self._look = look
        self._random = random.Random(seed)

    def press(self, button: str, held_ms: float = _SETTLE_MS, wait_ms: float = _SETTLE_MS) -> Answer | None:
        """None if the press changed nothing within `wait_ms`."""
        pico = self.pico
        pico.run(self._random.uniform(15, 45))
        # A frame may be half sent at the edge, so the last whole one is found by watching from earlier.
        latches: list[tuple[float, Cells]] = []
        before = self._look(pico)
        digits = self._digits()

        def note_latch() -> None:
            nonlocal digits
            if digits != (digits := self._digits()):
                latches.append((pico.now_us / 1000, self._look(pico)))

        pico.chain.on_latch = note_latch
        pico.run(5)
        edge_ms = pico.now_us / 1000
        pico.press(button)
        pico.at(1000 * held_ms, lambda: pico.release(button))
        pico.run(max(wait_ms, held_ms) + 0.01)
        pico.chain.on_latch = None
        for frame in self._frames(latches):
            ms, seen = frame[-1]
            if frame[0][0] < edge_ms:
                before = seen
            elif seen != before:
                return Answer(ms - edge_ms, len(frame) * burst_ms(pico.board))
        return None

    def _digits(self) -> list[bytearray]:
        return [registers[1:9] for registers in self.pico.chain.registers]

    def _frames(self, latches: list[tuple[float, Cells]]) -> list[list[tuple[float, Cells]]]:
        """The bursts of one frame follow each other closely; drawing another frame takes longer."""
        frames: list[list[tuple[float, Cells]]] = []
        for latch in latches:
            if frames and latch[0] - frames[-1][-1][0] < burst_ms(self.pico.board) + 0.35:
                frames[-1].append(latch)
            else:
                frames.append([latch])
        return frames


def restart_game(pico: EmulatedPico) -> None:
    choose(pico, "start", "right")
    tap(pico, "rotate")
    wait_for_game(pico)


def time_moves(pico: EmulatedPico, tall: bool, rounds: int) -> dict[str, list[Answer]]:
    """Each round restarts the game. A move that cannot be seen, such as an O's turn, gives no answer."""
    watch = Stopwatch(pico, falling_piece, seed=tall)
    answers: dict[str, list[Answer]] = {"shift": [], "turn": [], "hold": [], "hard drop": []}
    moves = [("shift", "left"), ("turn", "rotate"), ("shift", "right"), ("turn", "rotate_back")] * 2
    moves += [("hold", "hold"), ("shift", "right"), ("hard drop", "drop")]
    for _ in range(rounds):
        restart_game(pico)
        if tall:
            # A piece adds at most two rows, and seven are left for the next and its ghost.
            tap(pico, *["drop"] * ((pico.board.layout.well[1] - 7) // 2))
        for move, button in moves:
            if answer := watch.press(button):
                answers[move].append(answer)
    return answers


def lost_taps(watch: Stopwatch, taps: int, wait_ms: float) -> int:
    return sum(watch.press(("left", "right")[index % 2], 5, wait_ms) is None for index in range(taps))


def baseline_stopwatch(board: Board) -> Stopwatch:
    files = {"main.py": device_programs()["device/baseline.py"], "board.py": board_text(board).encode()}
    pico = EmulatedPico(board, files)
    wait_for_picture(pico)
    pico.run(60)
    return Stopwatch(pico, whole_picture, seed=2)
