"""Versioned JSON files that are either wholly old or wholly new, whenever the power goes."""

import errno
import json
import os

from picotris.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    Content = dict[str, Any]
    # Returns what is of use in a file's content, and adds the key of anything else to the list.
    Validator = Callable[[Content, list[str]], Content]

FORMAT_VERSION = const(1)
WHOLE_FILE = "file"  # stands for a key where the damage cannot be put down to one


class NewerFormatError(Exception):
    """A later release wrote this file."""


def parse(data: bytes, keep_valid: "Validator") -> "tuple[Content, list[str]]":
    """Returns the usable content of a file, without its version, and the keys of what was not usable."""
    dropped: "list[str]" = []
    data = data.replace(b"\xc2\xa0", b" ")  # the no-break space of text that was copied from a web page
    try:
        content = json.loads(data)
        if isinstance(content, dict) and content.pop("version", None) == FORMAT_VERSION:
            content = keep_valid(content, dropped)
            if not dropped:
                return content, dropped
    except (ValueError, RuntimeError, TypeError):  # nested too deeply; on MicroPython, a list as a key
        pass
    from picotris.storage.salvage import salvage

    return salvage(data, keep_valid)


def read(path: str) -> "bytes | None":
    """Returns None if there is no such file."""
    try:
        with open(path, "rb") as file:
            data: bytes = file.read()
    except OSError as error:
        if error.errno != errno.ENOENT:
            raise
        return None
    return data


def replace(path: str, parts: "Iterable[bytes | memoryview]") -> None:
    """Write beside the file and rename, which littlefs does atomically."""
    folder = path.rsplit("/", 1)[0]
    if not exists(folder):
        os.mkdir(folder)
    with open(path + ".tmp", "wb") as file:
        for part in parts:
            file.write(part)
    rename(path + ".tmp", path)


def rename(path: str, new_path: str) -> None:
    # MicroPython has only `rename`, and on Windows only `replace` overwrites.
    getattr(os, "replace", os.rename)(path, new_path)


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


class JsonFile:
    """Nothing in the file is ever written over unless it was understood or has been copied."""

    def __init__(self, path: str, keep_valid: "Validator") -> None:
        self.dropped: "list[str]" = []  # the keys of all that was found to be of no use
        self._path = path
        self._keep_valid = keep_valid
        self._too_big = False  # whether the file holds more than the RAM can

    def load(self) -> "Content":
        content: "Content" = {}
        try:
            content, data = self._read()
            if data is not None:
                self._clean_up(content, data)
        except (OSError, NewerFormatError):
            pass
        except MemoryError:
            self._too_big = True
        return content

    def update(self, changed: "Callable[[Content], Content]", source: str = "") -> "Content | None":
        """Apply a change to the file as it is now, since another simulator may have written it.

        Returns the new content, or None if it could not be stored. If the path of a `source` is given,
        the new content is written there, and that file then takes the place of this one.
        """
        if self._too_big:
            return None
        try:
            content, data = self._read()
            if data is not None:
                self._clean_up(content, data)
            new_content = changed(content.copy())
            if source:
                _write(source, new_content)
                rename(source, self._path)
            elif new_content != content:
                _write(self._path, new_content)
        except (OSError, NewerFormatError):
            return None
        return new_content

    def _read(self) -> "tuple[Content, bytes | None]":
        """Returns the usable content, and also the file's bytes if anything had to be dropped."""
        data = read(self._path)
        content, dropped = ({}, []) if data is None else parse(data, self._keep_valid)
        self.dropped += [key for key in dropped if key not in self.dropped]
        return content, data if dropped else None

    def _clean_up(self, content: "Content", data: bytes) -> None:
        from picotris.storage.salvage import keep_copy

        keep_copy(self._path, data)
        if content:
            _write(self._path, content)
        else:
            os.remove(self._path)


def _write(path: str, content: "Content") -> None:
    replace(path, (json.dumps(dict(content, version=FORMAT_VERSION)).encode(),))
