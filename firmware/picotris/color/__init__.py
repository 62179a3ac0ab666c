"""What only a WS2812 colour panel loads.

Colour flows one way. A screen draws in black and white, and then tells the `Painter` how to tint what it
drew. The painter fills a buffer with inks, and the display sends that buffer to the LEDs.
"""
