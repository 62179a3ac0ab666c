"""Falling-block firmware for a Raspberry Pi Pico and MAX7219 or WS2812 LED panels."""

__version__ = "0.3.0"
