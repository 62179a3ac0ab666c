"""Where the firmware and the shipped boards are, in a checkout and in an installed wheel alike."""

import importlib
from pathlib import Path


def package_folder(package: str) -> Path:
    # Not importlib.resources: it rejects the namespace packages of an editable install.
    return Path(next(iter(importlib.import_module(package).__path__)))
