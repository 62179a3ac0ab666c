"""Writing results on the host, so that a failure leaves no half of one."""

import contextlib
import os
from pathlib import Path

from picotris_host.errors import UserError


def write_whole(path: Path, content: bytes) -> None:
    partial = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}; choose another place or make room") from None
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()
