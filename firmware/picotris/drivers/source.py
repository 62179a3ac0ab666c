"""What the loop in `pico.py` asks of a source of button presses. Only the type checker reads this file."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Source(Protocol):
        """The loop sleeps until a source is stirred or due, and then joins what all hold into one mask."""

        stirred: bool
        """There is news, so a scan is needed now. The source sets this, perhaps from an interrupt."""
        due_ms: int
        """How soon after one scan the next is needed. 0 is at rest: nothing is held or being timed, so
        the source may be left out of the scans, and then costs a press nothing, until it is stirred."""

        def scan(self, elapsed_ms: int) -> int:
            """The buttons that are held, with bits as in `config.BUTTON_NAMES`. It clears `stirred`.

            `elapsed_ms` is the time since the last scan, unless the source was at rest. This is on the
            path of a press, so it neither waits nor allocates.
            """

    class PolledSource(Source, Protocol):
        """A source with no interrupt. The loop looks after it between steps, so never during a press.

        A timer could look too, but a Ctrl-C that came during its callback would be lost.
        """

        def look(self, elapsed_ms: int) -> int:
            """Read the hardware, and set `stirred` if what is held has changed.

            Returns how soon the next look is needed; it may come sooner. It allocates nothing.
            """
