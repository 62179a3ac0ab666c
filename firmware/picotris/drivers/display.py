"""What the runtime asks of a panel. Only the type checker reads this file."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Display(Protocol):
        """It is dark when it is made. In a game, no method allocates or takes longer than a frame."""

        def show(self, __frame: bytearray) -> object:
            """Make the LEDs show the frame.

            That is the canvas's `rows`, with a bit for each pixel. A colour panel gets the painter's
            `inks` instead, with a byte for each pixel.
            """

        def set_brightness(self, level: int | None) -> None:
            """`level` is from 0 to the board's `max_intensity`, or None for dark. Every step calls this."""

        def set_wiring(self, wiring: bytearray) -> None:
            """Set which LED shows what, from the next `show` on. See `tile_map.py` and `led_map.py`."""

        def tick(self, elapsed_ms: int) -> int:
            """Do any upkeep, such as repairing what noise has spoilt. Returns the ms until there is more.

            Return 40 at most: the runtime takes a gap of over 50 ms between two steps for a stall.
            """
