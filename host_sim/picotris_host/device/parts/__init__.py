"""`picotris doctor --parts`: a live check of the panel, the buzzer, the buttons and the stick."""
