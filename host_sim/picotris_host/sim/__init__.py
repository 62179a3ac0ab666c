"""The game on the host, seen through a model of the LED chips."""
