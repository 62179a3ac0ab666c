"""Stops a bot that never answers.

While the terminal shows a game, Ctrl-C is only noted, and acted on between two pictures. So a bot in an
endless loop would leave the user no way out.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable

_MOST_SECONDS = 5


def call_in_time(function: Callable[[], object]) -> object:
    """Return what the function returns. Ctrl-C interrupts it, and after a few seconds a TimeoutError does."""
    is_late = threading.Event()

    def interrupt() -> None:
        is_late.set()
        if sys.platform == "win32":
            signal.raise_signal(signal.SIGINT)
        else:  # unlike `raise_signal`, this also wakes a main thread that sleeps
            os.kill(os.getpid(), signal.SIGINT)

    usual_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(_MOST_SECONDS, interrupt)
    timer.start()
    try:
        return function()
    except KeyboardInterrupt as stop:
        if not is_late.is_set():
            raise
        problem = f"choose took over {_MOST_SECONDS} s, and was stopped here"
        late = TimeoutError(f"{problem}; `picotris demo --json` has no time limit")
        raise late.with_traceback(stop.__traceback__) from None
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, usual_handler)
