"""The autoplayer. It plays the attract game, and plans the moves of the opponent in Versus."""
