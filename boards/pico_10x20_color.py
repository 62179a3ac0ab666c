# A 10x20 grid of WS2812 LEDs, such as a strip cut into rows. All of it is the well.
PANEL = "ws2812"
SIZE = "10x20"  # columns x rows, as the player sees it
LED_ORDER = "top-left rows snake"  # the first LED's corner; rows or columns; snake or straight
COLOR_ORDER = "grb"  # grb, rgb, brg, bgr, gbr, rbg; add a w for RGBW LEDs, as in grbw
DIN = 19
BUTTONS = {"left": 2, "right": 3, "rotate": 4, "down": 5, "drop": 6, "hold": 7, "rotate_back": 8, "start": 9}
BUZZER = 15  # None if there is none
SUPPLY_MA = 450  # caps the brightness; above USB's 500, the panel needs a supply of its own
