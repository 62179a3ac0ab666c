"""The orders in which a WS2812 panel can chain its LEDs, and in which an LED can expect its colours.

A panel may be made of equal tiles, such as four boards of 8x8. The data then runs through all LEDs of one
tile before it goes on to the next, and the tiles have an order of the same kind as the LEDs within each.

Such a panel's wiring is a bytearray of three numbers. They are the LEDs' index into `LED_ORDERS`, an index
into `COLOR_ORDERS`, and the tiles' index into `LED_ORDERS`.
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
RGB_ORDERS = ("grb", "rgb", "brg", "bgr", "gbr", "rbg")
# An RGBW LED takes a fourth byte, for its white. The game leaves that dark.
COLOR_ORDERS = RGB_ORDERS + tuple(order + "w" for order in RGB_ORDERS)

_LEAST_TILE_SIDE = const(4)  # the set-up has to fit a letter on one tile


def led_wiring(led_order: str, color_order: str, tile_order: str = LED_ORDERS[0]) -> bytearray:
    """Raises a ValueError if an order is unknown."""
    return bytearray(
        (LED_ORDERS.index(led_order), COLOR_ORDERS.index(color_order), LED_ORDERS.index(tile_order))
    )


def tile_sizes(width: int, height: int) -> "list[str]":
    """The sizes of tile that can make up a panel, such as "8x8". The last is the whole panel."""
    return [f"{across}x{down}" for across in _tile_sides(width) for down in _tile_sides(height)]


def _tile_sides(length: int) -> "list[int]":
    return [side for side in range(_LEAST_TILE_SIDE, length + 1) if length % side == 0]
