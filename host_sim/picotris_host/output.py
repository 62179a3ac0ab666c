"""Writing results on the host, so that a failure leaves no half of one."""

import contextlib
import os
from pathlib import Path

from picotris_host.errors import UserError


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
