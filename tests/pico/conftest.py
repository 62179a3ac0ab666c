import pytest


@pytest.fixture(autouse=True)
def needs_the_image(micropython_image):
    """Every test here runs on the emulated Pico."""
