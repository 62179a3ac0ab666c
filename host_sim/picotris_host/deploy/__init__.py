"""Getting the game onto a Pico."""
