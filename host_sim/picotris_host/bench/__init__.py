"""Measures the built firmware on the emulated Pico, and the autoplayer on the host."""
