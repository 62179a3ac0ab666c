"""Writes output files so that a failure never leaves half a file, and no file of the user's is lost."""

import contextlib
import itertools
import os
import sys
from pathlib import Path

from picotris_host.common.errors import UserError


def require_file_name(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise UserError(f"cannot write {path}: it is a folder or a device; give the name of a file")


def write_whole(path: Path, content: bytes) -> None:
    """Write to a temporary file and then rename it, so that `path` gets all of `content` or none of it."""
    require_file_name(path)
    target = Path(os.path.realpath(path))  # for a symbolic link, replace the file that it points to
    partial = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(target)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}; choose another place or make room") from None
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def write_result(path: Path, content: bytes, signature: bytes) -> None:
    """Write a command's output file, such as a GIF.

    Every file of this kind begins with the bytes `signature`. If `path` already holds such a file, it is
    overwritten. Any other file there is first renamed, so that it is not lost.
    """
    if path.is_file() and path.stat().st_size and not _begins_with(path, signature):
        keep_aside(path)
    write_whole(path, content)


def keep_aside(path: Path, reason: str = "was not as picotris writes it") -> None:
    """Rename the file to NAME.old1, or to the next free number, and tell the user."""
    target = path.resolve()
    names = (target.with_name(f"{target.name}.old{number}") for number in itertools.count(1))
    kept = target.rename(next(name for name in names if not os.path.lexists(name)))
    print(f"picotris: {path} {reason}, and is kept as {kept}", file=sys.stderr)


def _begins_with(path: Path, signature: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(signature)) == signature
