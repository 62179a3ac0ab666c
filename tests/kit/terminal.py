"""A program in a pseudo-terminal, whose screen pyte keeps."""

import os
import re
import select
import signal
import struct
import subprocess
import sys
import time

import pyte
import pytest

fcntl = pytest.importorskip("fcntl", reason="pseudo-terminals need Unix")
termios = pytest.importorskip("termios")

PICOTRIS = [sys.executable, "-m", "picotris_host"]
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")

_PATIENCE_S = 30
_ALTERNATE_SCREEN = 1049 << 5  # as pyte keeps private modes
_FOCUS_REPORTS = 1004 << 5
# What pyte does not know: device strings, the version and mode queries, and the kitty keyboard protocol.
_UNKNOWN = re.compile(rb"(\x1bP.*?\x1b\\|\x1b\[(?:>[0-9]*q|\?[0-9]+\$p|[?<>][0-9]*u))")
_UNFINISHED = re.compile(rb"\x1b(?:\[[0-?]*\$?|P[^\x1b]*\x1b?)?\Z")
_HALVES = {" ": "..", "▀": "#.", "▄": ".#", "█": "##"}


def _take_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # tests that run in the background would pass on "ignore"


class Terminal:
    """`kitty_flags` are the flags of the kitty keyboard protocol that it supports, if any."""

    def __init__(self, command, size=(80, 24), kitty_flags=0, env=None):
        self.screen = pyte.Screen(*size)
        self.screen.write_process_input = self.send
        self.output = b""
        self.key_flags = [0]
        self._kitty_flags = kitty_flags
        self._stream = pyte.ByteStream(self.screen)
        self._unfinished = b""
        self._master, self._slave = os.openpty()
        self._first_mode = termios.tcgetattr(self._slave)
        self.resize(*size)
        inherited = {name: value for name, value in os.environ.items() if "COLOR" not in name}
        self.process = subprocess.Popen(
            command,
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=inherited
            | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "PYTHONUTF8": "1"}
            | {"BLESSED_QUERY_TIMEOUT_SECONDS": str(_PATIENCE_S)}  # it answers only while a test waits
            | (env or {}),
            start_new_session=True,
            preexec_fn=_take_terminal,
        )

    def close(self):
        self.hang_up()
        self.process.kill()
        self.process.wait()
        os.close(self._slave)

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def send(self, keys):
        os.write(self._master, keys.encode() if isinstance(keys, str) else keys)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def wait_for(self, wanted):
        """`wanted` is a pattern for the screen's text, or a function."""
        is_met = wanted if callable(wanted) else lambda: re.search(wanted, self.text)
        deadline = time.monotonic() + _PATIENCE_S
        while not is_met():
            assert time.monotonic() < deadline, f"waited in vain for {wanted}:\n{self.text}"
            self._read(0.02)

    def exit_status(self):
        self.wait_for(lambda: self.process.poll() is not None)
        self._read(0)
        return self.process.returncode

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def is_borrowed(self):
        """Whether anything on the screen's side differs from how a shell leaves it."""
        modes = {_ALTERNATE_SCREEN, _FOCUS_REPORTS} & self.screen.mode
        return bool(modes) or self.screen.cursor.hidden or self.key_flags != [0]

    @property
    def is_restored(self):
        return not self.is_borrowed and termios.tcgetattr(self._slave) == self._first_mode

    @property
    def picture(self):
        """The LEDs within the frame, as `Simulator.picture` writes them. Right for one colour only."""
        rows = re.findall("│(.*)│", self.text)
        if any("·" in row for row in rows):
            return "\n".join(row.replace(" ", "").replace("●", "#").replace("·", ".") for row in rows)
        return "\n".join("".join(_HALVES[cell][half] for cell in row) for row in rows for half in (0, 1))

    @property
    def colors(self):
        """Every colour on the screen, as six hex digits or `default`."""
        cells = [cell for row in self.screen.buffer.values() for cell in row.values()]
        return {cell.fg for cell in cells} | {cell.bg for cell in cells}

    def _read(self, timeout_s):
        while self._master is not None and select.select([self._master], [], [], timeout_s)[0]:
            timeout_s = 0
            data = os.read(self._master, 65536)
            if not data:
                return
            self.output += data
            data = self._unfinished + data
            cut = tail.start() if (tail := _UNFINISHED.search(data)) else len(data)
            self._unfinished = data[cut:]
            for index, part in enumerate(_UNKNOWN.split(data[:cut])):
                (self._obey if index % 2 else self._stream.feed)(part)

    def _obey(self, sequence):
        if not self._kitty_flags:
            return
        if sequence == b"\x1b[?u":
            self.send(f"\x1b[?{self.key_flags[-1]}u")
        elif sequence == b"\x1b[<u":
            self.key_flags.pop()
        elif sequence.endswith(b"u"):
            self.key_flags.append(int(sequence[3:-1]) & self._kitty_flags)
        elif sequence == b"\x1b[?1004$p":
            self.send("\x1b[?1004;2$y")
