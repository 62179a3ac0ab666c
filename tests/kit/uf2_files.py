"""Reads a UF2 file by its specification. It shares nothing with the product's reader."""

import struct

import pytest

littlefs = pytest.importorskip("littlefs")


def blocks(image):
    return [image[start : start + 512] for start in range(0, len(image), 512)]


def pages(image):
    return {struct.unpack_from("<I", block, 12)[0]: block[32:288] for block in blocks(image)}


def flash_part(image, start, size):
    written = pages(image)
    return b"".join(written.get(address, b"\xff" * 256) for address in range(start, start + size, 256))


def mounted(image, start, size):
    """The filesystem that the file writes at this address."""
    disk = littlefs.UserContext(buffer=bytearray(flash_part(image, start, size)))
    fs = littlefs.LittleFS(disk, mount=False, block_size=4096, block_count=size // 4096)
    fs.mount()
    return fs
