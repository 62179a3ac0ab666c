"""Versioned JSON files that are either wholly old or wholly new, whenever the power goes."""

import errno
import json
import os

from picotris.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Content = dict[str, Any]

FORMAT_VERSION = const(1)


class NewerFormatError(Exception):
    """A later release wrote this file."""


def parse(data: bytes, check: "Callable[[Content], bool]") -> "Content":
    """A file's content without its version. Raises ValueError if it is damaged."""
    try:
        # An editor may have added a byte-order mark.
        content = json.loads(data[3:] if data.startswith(b"\xef\xbb\xbf") else data)
    except (RuntimeError, TypeError):  # nested too deeply; on MicroPython, a list as a key
        raise ValueError("not JSON")
    version = content.pop("version", None) if isinstance(content, dict) else None
    if type(version) is int and version > FORMAT_VERSION:
        raise NewerFormatError
    if version != FORMAT_VERSION or not check(content):
        raise ValueError("unexpected content")
    return dict(content)


def replace(path: str, data: bytes) -> None:
    """Write beside the file and rename, which littlefs does atomically."""
    folder = path.rsplit("/", 1)[0]
    if not _exists(folder):
        os.mkdir(folder)
    with open(path + ".tmp", "wb") as file:
        file.write(data)
    # MicroPython has only `rename`, and on Windows only `replace` overwrites.
    getattr(os, "replace", os.rename)(path + ".tmp", path)


class JsonFile:
    def __init__(self, path: str) -> None:
        self._path = path
        self._stored: "Content" = {}
        self._protected = False

    def load(self, check: "Callable[[Content], bool]") -> "Content":
        """The content, or nothing. A file that was not understood is never overwritten."""
        try:
            with open(self._path, "rb") as file:
                data = file.read()
            self._stored = parse(data, check)
        except OSError as error:
            self._protected = error.errno != errno.ENOENT
        except (NewerFormatError, MemoryError):
            self._protected = True
        except ValueError:
            self._protected = not self._set_aside()
        return self._stored.copy()

    def save(self, content: "Content") -> bool:
        """Whether the file now holds `content`, whose values must be replaced, not changed in place."""
        if content == self._stored:
            return True
        if self._protected:
            return False
        versioned = content.copy()
        versioned["version"] = FORMAT_VERSION
        try:
            replace(self._path, json.dumps(versioned).encode())
        except OSError:
            return False
        self._stored = content.copy()
        return True

    def _set_aside(self) -> bool:
        number = 1
        while _exists(f"{self._path}.bad{number}"):
            number += 1
        try:
            os.rename(self._path, f"{self._path}.bad{number}")
        except OSError:
            return False
        return True


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True
