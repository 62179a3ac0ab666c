"""The keys of a Windows console, read as its records.

blessed reads them as a file. There Ctrl-Z is the end of the file, and a read after a bare Shift waits for
the next character.
"""

import sys

from blessed.win_terminal import Terminal
from jinxed import win32


class WindowsTerminal(Terminal):
    def kbhit(self, timeout: float | None = None) -> bool:
        while super().kbhit(timeout):
            console = win32.ConsoleInput(sys.stdin.fileno())
            if console.peek().Event.KeyEvent.uChar != "\0":
                return True
            console.read()
            timeout = 0
        return False

    def getch(self, decode_latin1: bool = False) -> str:
        """Only after `kbhit`, which leaves a key with a character next in line."""
        key = win32.ConsoleInput(sys.stdin.fileno()).read().Event.KeyEvent
        return str(key.uChar * key.wRepeatCount)
