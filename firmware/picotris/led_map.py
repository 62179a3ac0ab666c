"""The ways in which a WS2812 panel is built, and the current that it draws.

Its wiring is a bytearray of two numbers: a place in `LED_ORDERS`, and one in `COLOR_ORDERS`.
"""

from picotris.compat import const
from picotris.inks import STRENGTHS

# The bits of a place in `LED_ORDERS`.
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
    """None unless both are known."""
    if led_order in LED_ORDERS and color_order in COLOR_ORDERS:
        return bytearray((LED_ORDERS.index(led_order), COLOR_ORDERS.index(color_order)))
    return None


def worst_case_ma(leds: int, level: int) -> int:
    """The Pico, 1 mA for each LED even when it is dark, and 16 mA for each channel at 255."""
    return 25 + leds + (16 * leds * STRENGTHS[level] + 254) // 255
