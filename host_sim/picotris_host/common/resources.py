"""Finds the folders of the firmware and the shipped boards, in a git checkout or after `pip install`."""

import importlib
from pathlib import Path


def package_folder(package: str) -> Path:
    # `importlib.resources` cannot do this: after `pip install -e`, it rejects a package that has no
    # `__init__.py`, such as the folder of boards.
    return Path(next(iter(importlib.import_module(package).__path__)))
