"""`python -m picotris_host.bench`: prints the figures of docs/performance.md."""

import argparse
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from picotris_host.bench import autoplayer, color_report, ladder, pico_report
from picotris_host.board_file import load_board, shipped_boards
from picotris_host.bundle.download import official_micropython
from picotris_host.errors import UserError

Job = Callable[[], Iterator[str]]
_PARTS = ("pico", "long-game", "autoplayer", "versus")


def _jobs(parts: list[str], boards: list[str], rounds: int) -> Iterator[tuple[str, Job]]:
    for name in boards:
        board = load_board(name)
        if board.has_color:  # its other figures would be those of the same size in one colour
            if "pico" in parts:
                yield f"{name}, emulated", partial(color_report.presses, board, rounds)
                yield f"{name}, emulated", partial(color_report.load, board)
            continue
        if "pico" in parts:
            yield f"{name}, emulated", partial(pico_report.presses, board, rounds)
            for job in (
                pico_report.start_up,
                pico_report.inner_times,
                pico_report.whole_game,
                pico_report.top_speed,
            ):
                yield f"{name}, emulated", partial(job, board)
        if "long-game" in parts:
            yield f"{name}, emulated", partial(pico_report.long_game, board)
        if "autoplayer" in parts:
            yield f"the autoplayer on {name}", partial(autoplayer.survival, board)
        if "versus" in parts:
            yield f"Versus on {name}", partial(ladder.ladder, board)
            yield (
                "emulated, ms                   presses  median  worst",
                partial(pico_report.versus, board, rounds),
            )
    if "autoplayer" in parts:
        yield "plain BCTS on 10x10", autoplayer.plain_bcts


def _run(job: Job) -> list[str]:
    return list(job())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m picotris_host.bench", description=__doc__)
    parser.add_argument("--part", action="append", choices=_PARTS, help="may be repeated; default: pico")
    parser.add_argument("--board", action="append", choices=list(shipped_boards()), help="default: all")
    parser.add_argument("--rounds", type=int, default=20, help="of eleven presses on each stack; default: 20")
    arguments = parser.parse_args()
    if arguments.rounds < 5:
        parser.error("--rounds must be at least 5")
    parts = arguments.part or ["pico"]
    if parts != ["autoplayer"]:
        try:
            official_micropython()
        except UserError as error:
            sys.exit(str(error))
    jobs = list(_jobs(parts, arguments.board or list(shipped_boards()), arguments.rounds))
    last_heading = ""
    with ProcessPoolExecutor() as pool:
        for (heading, _), lines in zip(jobs, pool.map(_run, [job for _, job in jobs]), strict=True):
            if heading != last_heading:
                print(f"\n{heading}")
                last_heading = heading
            print("\n".join(f"  {line}" for line in lines), flush=True)


if __name__ == "__main__":
    main()
