"""What to connect where, as a table and as a picture."""
