"""The buttons, and the bits of a mask of them."""

from picotris.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

BUTTON_NAMES = ("left", "right", "rotate", "down", "drop", "hold", "rotate_back", "start")

LEFT = const(1)
RIGHT = const(2)
ROTATE = const(4)
DOWN = const(8)
DROP = const(16)
HOLD = const(32)
ROTATE_BACK = const(64)
START = const(128)

SIDEWAYS = const(LEFT | RIGHT)
HOLD_AND_TURNS = const(HOLD | ROTATE | ROTATE_BACK)

# In every menu, left and right choose, these confirm, and these go back.
CONFIRM = const(ROTATE | DROP | START)
BACK = const(DOWN | ROTATE_BACK)


def mask_of(names: "Container[str]") -> int:
    return sum(1 << bit for bit, name in enumerate(BUTTON_NAMES) if name in names)


def sideways(buttons: int) -> int:
    """-1 for left, 1 for right, 0 for neither or both."""
    return (buttons >> 1 & 1) - (buttons & 1)
