"""The rules of the game, and how buttons steer it: no pins, pixels or clock."""
