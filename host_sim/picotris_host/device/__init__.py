"""A connected Pico: finding it, flashing it and examining it."""
