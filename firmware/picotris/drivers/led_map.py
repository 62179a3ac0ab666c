"""The orders in which a WS2812 panel can chain its LEDs, and in which an LED can expect its colours.

Such a panel's wiring is a bytearray of two numbers: an index into `LED_ORDERS`, and one into `COLOR_ORDERS`.
"""

from picotris.compat import const

TEMPORARY = True

# The bits of an index into `LED_ORDERS`.
FROM_RIGHT = const(1)
FROM_BOTTOM = const(2)
COLUMNS = const(4)
STRAIGHT = const(8)

LED_ORDERS = tuple(
    f"{corner} {lines} {path}"
    for path in ("snake", "straight")
    for lines in ("rows", "columns")
    for corner in ("top-left", "top-right", "bottom-left", "bottom-right")
)
COLOR_ORDERS = ("grb", "rgb", "brg", "bgr", "gbr", "rbg")


def led_wiring(led_order: object, color_order: object) -> "bytearray | None":
    """The wiring with these two orders, or None if either is unknown."""
    if led_order in LED_ORDERS and color_order in COLOR_ORDERS:
        return bytearray((LED_ORDERS.index(led_order), COLOR_ORDERS.index(color_order)))
    return None
