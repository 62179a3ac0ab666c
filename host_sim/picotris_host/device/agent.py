"""Runs on the Pico, where `remote` sends it as text: MicroPython, and kept short."""

import binascii
import hashlib
import os
import sys


def describe(path: str) -> "tuple[int, bytes] | None":
    """A file's size and SHA-256, or None for a folder."""
    stat = os.stat(path)
    if stat[0] & 0x4000:
        return None
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(1024):
            digest.update(chunk)
    return stat[6], digest.digest()


def receive(path: str, mode: str, characters: int) -> None:
    # Base64, so that no byte is taken for Ctrl-C, and Ctrl-C still ends a broken transfer.
    chunk = binascii.a2b_base64(sys.stdin.buffer.read(characters))
    with open(path, mode) as file:
        file.write(chunk)


def variables(module: str) -> "list[tuple[str, object]]":
    plain = (str, int, float, dict, type(None))
    return [item for item in __import__(module).__dict__.items() if isinstance(item[1], plain)]


def read(path: str, limit: int) -> bytes:
    with open(path, "rb") as file:
        return file.read(limit)
