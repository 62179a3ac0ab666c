"""A module for each screen, so `button_test.py` has `ButtonTestScreen`. `ui/screen.py` has the contract."""
