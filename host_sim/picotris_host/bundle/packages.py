"""The two compiled packages, which have no wheel for some computers and are then not installed."""

import importlib


def has_mpy_cross() -> bool:
    return _imports("mpy_cross")


def has_littlefs() -> bool:
    return _imports("littlefs")


def _imports(module: str) -> bool:
    try:
        importlib.import_module(module)
    except ImportError:
        return False
    return True
