"""The rules of the game: no pins, pixels or clock."""
