"""The ways to play, and a round: one game from its first piece to its result."""
