"""Games that a program plays: the demo, and a user's own bot."""
