"""Describes an error in the firmware briefly, for someone who has just changed it."""

import traceback
from pathlib import Path

from picotris_host.common.resources import package_folder


def error_in_firmware(error: BaseException) -> str | None:
    """The last line of the firmware that ran, and the error. Returns None if no line of it was running."""
    lines = [(each.filename, each.lineno, each.line) for each in traceback.extract_tb(error.__traceback__)]
    problem = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.filename:  # its line never ran, so it is in no traceback
        lines.append((error.filename, error.lineno, error.text))
        problem = f"{type(error).__name__}: {error.msg}"
    for path, number, code in reversed(lines):
        if package_folder("picotris") in Path(path).parents:
            return f"{path}, line {number}:\n    {(code or '').strip()}\n{problem}"
    return None
