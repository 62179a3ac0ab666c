"""Writing results on the host, so that a failure leaves no half of one."""

import contextlib
import itertools
import os
import sys
from pathlib import Path

from picotris_host.common.errors import UserError


def write_whole(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        raise UserError(f"cannot write {path}: it is a folder or a device; give the name of a file")
    target = Path(os.path.realpath(path))  # through a link, not over it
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


def write_result(path: Path, content: bytes, start: bytes) -> None:
    """Over an earlier result, which begins with `start`. Any other file is kept under another name."""
    if path.is_file() and path.stat().st_size and not _begins_with(path, start):
        keep_aside(path)
    write_whole(path, content)


def keep_aside(path: Path) -> None:
    target = path.resolve()
    names = (target.with_name(f"{target.name}.old{number}") for number in itertools.count(1))
    kept = target.rename(next(name for name in names if not os.path.lexists(name)))
    print(f"picotris: {path} was not as picotris writes it, and is kept as {kept}", file=sys.stderr)


def _begins_with(path: Path, start: bytes) -> bool:
    with path.open("rb") as file:
        return file.read(len(start)) == start
