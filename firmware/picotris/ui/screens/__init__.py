"""One small object for each screen; `screen.py` holds their contract."""
