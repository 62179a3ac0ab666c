"""What a MicroPython image says about itself, in the Pico SDK's "binary info" that picotool reads."""

import re
import struct
from collections.abc import Iterator

from picotris_host.bundle.uf2 import FLASH_ADDRESS, SECTOR_BYTES

# Two markers around three pointers: the start and the end of the list of entries, and a table.
_HEADER = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
_HEADER_WITHIN = 1024

# An entry begins with its type and a tag; a string's goes on with its id.
_VERSION = struct.pack("<H2sI", 6, b"RP", 0x11A9BC3A)
_BOARD = struct.pack("<H2sI", 6, b"RP", 0xB63CFFBB)
_BLOCK_DEVICE = struct.pack("<H2s", 7, b"MP")


def filesystem_offsets(flash: bytes) -> range | None:
    """Where in the flash each block of MicroPython's filesystem starts."""
    for name, address, size in _entries(flash, _BLOCK_DEVICE, words=3):
        if _string(flash, name) == "MicroPython":
            return range(address - FLASH_ADDRESS, address - FLASH_ADDRESS + size, SECTOR_BYTES)
    return None


def version(flash: bytes) -> tuple[int, int] | None:
    for (text,) in _entries(flash, _VERSION, words=1):
        if numbers := re.match(r"v?(\d+)\.(\d+)", _string(flash, text)):
            return int(numbers[1]), int(numbers[2])
    return None


def board(flash: bytes) -> str | None:
    return next((_string(flash, text) for (text,) in _entries(flash, _BOARD, words=1)), None)


def _entries(flash: bytes, prefix: bytes, words: int) -> Iterator[tuple[int, ...]]:
    header = _HEADER.search(flash, 0, _HEADER_WITHIN)
    if not header:
        return
    start, end = struct.unpack("<2I", header[1])
    for (address,) in struct.iter_unpack("<I", _read(flash, start, (end - start) // 4 * 4)):
        entry = _read(flash, address, len(prefix) + 4 * words)
        if entry.startswith(prefix):
            yield struct.unpack_from(f"<{words}I", entry, len(prefix))


def _string(flash: bytes, address: int) -> str:
    return _read(flash, address, 32).partition(b"\0")[0].decode(errors="replace")


def _read(flash: bytes, address: int, size: int) -> bytes:
    """Nothing, if any of it lies outside the image."""
    offset = address - FLASH_ADDRESS
    return flash[offset : offset + size] if 0 <= offset <= offset + size <= len(flash) else b""
