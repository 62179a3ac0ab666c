# Picotris: MicroPython runs this file at power-up.
from picotris.pico import run

run()
