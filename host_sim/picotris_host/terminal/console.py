"""Borrows the user's terminal, and gives it back as it was on every way out."""

import codecs
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from blessed import Terminal

from picotris_host.common.errors import UserError
from picotris_host.terminal.keys import Action, KeyEvent, read_keys
from picotris_host.terminal.layout import Size
from picotris_host.terminal.painter import Grid, Painter
from picotris_host.terminal.signals import Signals

_QUIT_KEYS = ("q", "ctrl-c")
# The kitty keyboard protocol, with its flags 1, 2, 4 and 8: every key as a sequence, its release and place.
_PUSH_KEY_FLAGS = "\x1b[>15u"
_POP_KEY_FLAGS = "\x1b[<u"
_SIGNAL_STATUS = 128  # plus the signal's number, as a shell reports it


def is_in_terminal() -> bool:
    """Whether both the input and the output are a terminal, and not a pipe or a file."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def require_terminal(cure: str) -> None:
    """`cure` says what to do where there is none."""
    if not is_in_terminal():
        raise UserError(f"this needs a terminal, and its input or output is not one; {cure}")
    if os.environ.get("TERM") == "dumb":  # blessed would take it for an xterm
        raise UserError("a terminal with TERM=dumb cannot move its cursor; use another, or correct TERM")
    try:
        "▀●←".encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        problem = f"the terminal's encoding, {sys.stdout.encoding}, has no block characters"
        raise UserError(f"{problem}; choose a UTF-8 locale, such as LC_ALL=C.UTF-8") from None


if sys.platform == "win32":
    from picotris_host.terminal.windows import WindowsTerminal as _Terminal
else:

    class _Terminal(Terminal):
        """blessed's own decoder raises an error at a byte that is not of the locale's encoding."""

        def __init__(self) -> None:
            self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
            super().__init__()

        def getch(self, decode_latin1: bool = False) -> str:
            return self._decoder.decode(super().getch(decode_latin1=True).encode("latin-1"))


class Console:
    """Made by `open_console`. Call `poll` often, and leave once `quitting` is set."""

    def __init__(self, signals: Signals, is_button: Callable[[KeyEvent], bool]) -> None:
        self._signals = signals
        self._is_button = is_button
        self._terminal = _moving_terminal()
        self._painter = Painter(self._terminal, in_color=not os.environ.get("NO_COLOR"))
        self._modes = ExitStack()
        self._quit_pressed = self.reports_release = False
        self.size = self._measure()

    @property
    def quitting(self) -> bool:
        return self._quit_pressed or self._signals.ended_by is not None

    def poll(self, timeout_s: float) -> list[KeyEvent]:
        """Wait for keys, and return those that are not the console's own."""
        if self._signals.stop_asked or self._signals.continued:
            self._step_aside()
            return [KeyEvent(Action.RELEASE_ALL)]
        events = read_keys(self._terminal, timeout_s, self.reports_release)
        for index, event in enumerate(events):
            if event.key in _QUIT_KEYS and event.action is not Action.RELEASE and not self._is_button(event):
                self._quit_pressed = True
                return events[:index]
            if event.key == "ctrl-z":
                self._signals.ask_stop()
        if self.size != (size := self._measure()):
            self.size = size
            self._painter.forget()
        return events

    def paint(self, grid: Grid) -> None:
        if not self.quitting:  # the terminal may be the shell's again, or gone
            self._painter.paint(grid)

    def borrow(self) -> None:
        terminal, modes = self._terminal, self._modes
        for mode in (terminal.cbreak, terminal.fullscreen, terminal.hidden_cursor):
            modes.enter_context(mode())
        self.reports_release = False
        if terminal.get_kitty_keyboard_state() is not None:
            # Unlike blessed's `enable_kitty_keyboard`, a pop restores the flags even if an answer is late.
            modes.callback(self._send, _POP_KEY_FLAGS)
            self._send(_PUSH_KEY_FLAGS)
            flags = terminal.get_kitty_keyboard_state()
            self.reports_release = flags is not None and flags.report_events
            modes.enter_context(terminal.focus_events())
        self._painter.forget()

    def give_back(self) -> None:
        # If the terminal has gone there is nothing to restore, and termios has an error type of its own.
        with suppress(Exception):
            self._modes.close()

    def _step_aside(self) -> None:
        """Stop for Ctrl-Z. After that or a SIGSTOP, set the terminal up again, since the shell has had it."""
        signals = self._signals
        self.give_back()
        if signals.stop_asked:
            signals.stop()
        signals.stop_asked = signals.continued = False
        if not self.quitting:
            self.borrow()

    def _measure(self) -> Size:
        """80x24 where the terminal reports no size, as on a serial line."""
        return self._terminal.width or 80, self._terminal.height or 24

    def _send(self, sequence: str) -> None:
        self._terminal.stream.write(sequence)
        self._terminal.stream.flush()


@contextmanager
def open_console(is_button: Callable[[KeyEvent], bool] = lambda _event: False) -> Iterator[Console]:
    """Ctrl-C is a way to quit, and so is `q` unless it `is_button` of the game.

    Any other signal ends the program, once the terminal is restored.
    """
    signals = Signals()
    with signals.caught():
        console = Console(signals, is_button)
        try:
            console.borrow()
            yield console
        except EOFError:
            raise UserError("the terminal was closed") from None
        finally:
            console.give_back()
    if signals.ended_by not in (None, signal.SIGINT):
        raise SystemExit(_SIGNAL_STATUS + signals.ended_by)


@contextmanager
def any_key() -> Iterator[Callable[[], bool] | None]:
    """Yield a function that tells whether a key was typed since its last call, or None outside a terminal."""
    if not is_in_terminal():
        yield None
        return
    terminal = _moving_terminal()
    try:
        with terminal.cbreak():
            yield lambda: bool(read_keys(terminal, 0, reports_release=False))
    except EOFError:
        raise UserError("the terminal was closed") from None


def _moving_terminal() -> Terminal:
    """NO_COLOR is hidden from blessed, which would stop moving the cursor too. `Painter` obeys it."""
    no_color = os.environ.pop("NO_COLOR", None)
    terminal = _Terminal()
    if no_color is not None:
        os.environ["NO_COLOR"] = no_color
    return terminal
