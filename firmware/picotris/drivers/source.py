"""What the main loop asks of a source of presses. Only the type checker reads this file."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class PolledSource(Protocol):
        """A source that has no interrupt, such as a stick. The loop polls it between two steps.

        A timer could poll it too, but a Ctrl-C that came during the timer's callback would be lost.
        """

        held: int
        """The mask of the buttons that are down, with the bits of `engine/controls.py`."""

        def poll(self, elapsed_ms: int) -> int:
            """Read the hardware, and bring `held` up to date. It must neither wait nor allocate.

            Returns the ms until the next poll is needed. That poll may come sooner.
            """
