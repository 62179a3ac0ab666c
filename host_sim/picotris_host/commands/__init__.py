"""One module for each command. Each offers `add_to(commands)`, which sets `run` on its parser."""
