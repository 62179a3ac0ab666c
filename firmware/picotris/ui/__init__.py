"""What the player presses, sees and hears."""
