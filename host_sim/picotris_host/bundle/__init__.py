"""What goes on a Pico: the files, and a UF2 that holds them beside MicroPython."""
