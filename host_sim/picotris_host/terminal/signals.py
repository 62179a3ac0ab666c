"""Signals, noted for the main loop. Raised as exceptions, they could break into the clean-up."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Windows has only some of them.
_ENDING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_CAUGHT = [getattr(signal, name) for name in (*_ENDING, "SIGTSTP", "SIGCONT") if hasattr(signal, name)]


class Signals:
    def __init__(self) -> None:
        self.ended_by: signal.Signals | None = None
        self.stop_asked = False
        self.continued = False

    @contextmanager
    def caught(self) -> Iterator[None]:
        previous = {number: signal.signal(number, self._note) for number in _CAUGHT}
        try:
            yield
        finally:
            for number, handler in previous.items():
                signal.signal(number, handler)

    def ask_stop(self) -> None:
        """What the terminal does on Ctrl-Z, unless it reports that as a key."""
        if sys.platform != "win32":
            os.killpg(os.getpgrp(), signal.SIGTSTP)

    def stop(self) -> None:
        """Returns after `fg`, or when told to end. After `bg` it stops again."""
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            while not self.ended_by and _in_background():
                signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._note)

    def _note(self, number: int, _frame: object) -> None:
        received = signal.Signals(number)
        if received.name in _ENDING:
            self.ended_by = received
        elif received.name == "SIGTSTP":
            self.stop_asked = True
        else:
            self.continued = True


def _in_background() -> bool:
    try:
        return sys.platform != "win32" and os.tcgetpgrp(sys.stdin.fileno()) != os.getpgrp()
    except OSError:  # no job control here
        return False
