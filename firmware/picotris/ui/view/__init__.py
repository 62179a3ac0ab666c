"""A game as the panel shows it: the well, and for each layout what surrounds it."""
