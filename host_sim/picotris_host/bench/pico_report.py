"""Every figure of one board on the emulated Pico, as lines of text."""

import ast
import io
from collections.abc import Iterable, Iterator
from contextlib import redirect_stderr
from statistics import median

from picotris.config import Board
from picotris.edition import VERSUS
from picotris.engine.modes import MARATHON, ZEN
from picotris_host.bench import latency
from picotris_host.bench.latency import Answer, Stopwatch
from picotris_host.bench.probing import ProbedGame, Sample, device_programs
from picotris_host.bundle.build import device_files
from picotris_host.device.flash import flash_port
from picotris_host.emulator.bridge import serial_bridge
from picotris_host.emulator.pico import CYCLES_PER_MS, EmulatedPico
from picotris_host.emulator.player import (
    Player,
    choose,
    game_files,
    start_game,
    tap,
    twin_round,
    wait_for_game,
    wait_for_picture,
)
from picotris_host.sim.planned_play import follow_plan, tap_at_once
from picotris_host.sim.simulator import button_mask

_MUSIC = {"sound": "music"}
_LONG_GAME_LINES = 1500


def presses(board: Board, rounds: int) -> Iterator[str]:
    baseline = latency.baseline_stopwatch(board)
    plain = [
        answer for index in range(40) if (answer := baseline.press(("left", "right")[index % 2], 60, 120))
    ]
    pico = EmulatedPico(board, game_files(board, _MUSIC))
    start_game(pico)
    yield "press to latched picture, ms   presses  median  worst   wire | baseline median  worst"
    for stack in ("empty", "tall"):
        for move, answers in latency.time_moves(pico, stack == "tall", rounds).items():
            wire_ms = median(answer.wire_ms for answer in answers)
            yield (
                f"  {f'{move}, {stack} stack':28} {len(answers):7} {_spread(answers)} {wire_ms:6.2f}"
                f" |         {_spread(plain)}"
            )
    lost = 0
    for seed in range(4):  # a new game now and then, or the piece would lock
        latency.restart_game(pico)
        lost += latency.lost_taps(Stopwatch(pico, latency.falling_piece, seed), 50, 10)
    yield f"taps of 5 ms lost, of 200: {lost} (baseline: {latency.lost_taps(baseline, 200, 60)})"
    yield f"CPU share at level 1, with ten shifts a second: {_cpu_share(pico):.1%}"


def versus(board: Board, rounds: int) -> Iterator[str]:
    """The strongest opponent thinks the most. Marathon is timed in the same way, to compare."""
    for mode, choice in ((VERSUS, ("rotate", "left")), (MARATHON, ())):
        pico = EmulatedPico(board, game_files(board, _MUSIC | {"mode": mode.name}))
        wait_for_picture(pico)
        choose(pico, "rotate", *choice)
        tap(pico, "rotate")
        wait_for_game(pico)
        watch = Stopwatch(pico, latency.falling_piece, seed=4)
        answers = [answer for button in ("left", "right") * 5 * rounds if (answer := watch.press(button))]
        yield f"{f'  shift, {mode.name}':30} {len(answers):7} {_spread(answers)}"


def _spread(answers: Iterable[Answer]) -> str:
    times = [answer.ms for answer in answers]
    return f"{median(times):7.2f} {max(times):6.2f}"


def _cpu_share(pico: EmulatedPico) -> float:
    latency.restart_game(pico)
    start_cycles, start_us = pico.busy_cycles, pico.now_us
    for button in ("left", "right") * 15:
        tap(pico, button)
        pico.run(70)
    return (pico.busy_cycles - start_cycles) / CYCLES_PER_MS / ((pico.now_us - start_us) / 1000)


def start_up(board: Board) -> Iterator[str]:
    """Finding a file takes longer in a filesystem that was written piece by piece."""
    flashed = EmulatedPico(board, {})
    with serial_bridge(flashed) as port, redirect_stderr(io.StringIO()):
        flash_port(port, board, lambda message: None)
    for way, contents in (("the UF2", game_files(board, _MUSIC)), ("`flash`", flashed.flash_snapshot())):
        pico = EmulatedPico(board, contents)
        yield f"reset to the welcome screen, from {way}: {_time_welcome(pico)}"


def _time_welcome(pico: EmulatedPico) -> str:
    wait_for_picture(pico)
    shown_ms = pico.now_us / 1000
    pico.run(2)  # for the rest of that frame
    welcome = pico.picture()
    pico.press("rotate")
    pico.run_until(lambda: pico.picture() != welcome, 100)
    return f"{shown_ms:.0f} ms; a press then is answered at {pico.now_us / 1000:.0f} ms"


def inner_times(board: Board) -> Iterator[str]:
    files = device_files(board) | device_programs()
    del files["main.py"]
    call = f"t.whole_frame_us({board.size!r}), t.search_us({board.size!r}, 60)"
    printed = EmulatedPico(board, files).exec(f"from device import timings as t; print(({call}))", 10_000)
    frame_us, (piece_us, slice_us) = ast.literal_eval(printed)
    wire_ms = 8 * latency.burst_ms(board)
    yield f"a wholly changed frame: {frame_us / 1000:.2f} ms, {frame_us / 1000 / wire_ms:.2f} x its wire time"
    yield f"autoplayer: {piece_us / 1000:.1f} ms of search a piece; longest slice {slice_us / 1000:.2f} ms"


def whole_game(board: Board) -> Iterator[str]:
    probed = ProbedGame(board, _MUSIC)
    player = Player(probed.pico, MARATHON)
    probed.collect_and_sample()
    while not player.twin.tetrises:
        player.place_piece()
    probed.sample()
    while not player.twin.over:
        player.drop_piece()
    probed.pico.run(700)
    probed.load_every_screen()
    probed.collect_and_sample()
    first, four, last, loaded = probed.samples()
    yield f"bytes allocated in a game of {player.twin.pieces} pieces: {last.heap_bytes - first.heap_bytes}"
    yield (
        f"heap in use: {first.heap_bytes / 1000:.1f} kB;"
        f" with every screen loaded: {loaded.heap_bytes / 1000:.1f} kB"
    )
    yield f"up to and through a four-line clear: {_pace(first, four)}"


def top_speed(board: Board) -> Iterator[str]:
    probed = ProbedGame(board, _MUSIC | {"start_level": 20})
    probed.sample()
    for button in ("left", "right", "left"):
        probed.pico.press(button)
        probed.pico.run(300)
        probed.pico.release(button)
        probed.pico.run(400)
    probed.sample()
    first, last = probed.samples()
    yield f"at level 20: {_pace(first, last)}"


def _pace(first: Sample, last: Sample) -> str:
    return f"{last.game_ms - first.game_ms} ms of game time in {last.clock_ms - first.clock_ms} ms"


def long_game(board: Board) -> Iterator[str]:
    probed = ProbedGame(board, _MUSIC | {"mode": ZEN.name}, _moves_of_long_game(board))
    probed.collect_and_sample()
    shifts = [_shifts(probed.pico)]
    probed.fast_forward()
    probed.collect_and_sample()
    shifts.append(_shifts(probed.pico))
    for sample, answers in zip(probed.samples(), shifts, strict=True):
        ms = median(answer.ms - answer.wire_ms for answer in answers)
        yield f"after {sample.lines} lines: a shift, less the wire, {ms:.2f} ms; heap {sample.heap_bytes} B"


def _shifts(pico: EmulatedPico) -> list[Answer]:
    watch = Stopwatch(pico, latency.falling_piece, seed=3)
    return [answer for button in ("left", "right") * 7 if (answer := watch.press(button))]


def _moves_of_long_game(board: Board) -> bytes:
    round_ = twin_round(board, ZEN)
    masks = bytearray()

    def note_tap(button: str) -> None:
        masks.append(button_mask(button))
        tap_at_once(round_, button)

    while round_.game.lines < _LONG_GAME_LINES:
        follow_plan(round_, note_tap)
    return bytes(masks)
