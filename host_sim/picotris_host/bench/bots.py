"""How fast a user's bot can play, if it spends no time of its own."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from picotris.board import Board
from picotris_host.bots.bot import running_bot
from picotris_host.bots.demo import unseen_demo

# It takes the lowest place. That leaves many overhangs, under which the search has the most to do.
_BOT = """
def choose(state):
    return max(state.options(), key=lambda option: sum(y for x, y in option.cells)).buttons
"""
_SEEDS = range(10)
_LINES = 100


def bot_speed(board: Board) -> Iterator[str]:
    """The games of `picotris demo --bot --json`. Only this process's own processor time is counted."""
    with TemporaryDirectory(prefix="picotris-") as folder:
        path = Path(folder, "lowest.py")
        path.write_text(_BOT)
        with running_bot(path, in_terminal=False) as bot:
            start = time.process_time()
            pieces = sum(unseen_demo(board, seed, _LINES, bot).pieces for seed in _SEEDS)
            seconds = time.process_time() - start
    yield f"pieces a second: {pieces / seconds:.0f} (of {pieces} pieces)"
