"""The UF2 format (github.com/microsoft/uf2), as the RP2040's boot ROM takes it."""

import struct

from picotris_host.errors import UserError

FLASH_ADDRESS = 0x1000_0000
SECTOR_BYTES = 4096
ERASED = b"\xff"

# Whole flash sectors, by their offset in the flash.
Sectors = dict[int, bytes]

MAX_FLASH_BYTES = 16 << 20
_PAGE_BYTES = 256
_BLOCK = struct.Struct("<8s6I476s4s")
_START_MAGIC = b"UF2\n\x57\x51\x5d\x9e"
_END_MAGIC = b"\x30\x6f\xb1\x0a"
_HAS_FAMILY = 0x2000
_RP2040 = 0xE48BFF56
_RP2350_FAMILIES = range(0xE48BFF57, 0xE48BFF5C)

MAX_BYTES = MAX_FLASH_BYTES // _PAGE_BYTES * _BLOCK.size


def decode(data: bytes, source: str) -> Sectors:
    """The sectors that a UF2 file writes. `source` names the file in messages."""
    if not data.startswith(_START_MAGIC):
        kind = "a web page" if b"<html" in data[:4096].lower() else "something else"
        raise UserError(f"{source} is not a UF2 file but {kind}; download the .uf2 file itself")
    cut_off = UserError(f"{source} is cut off or damaged; download it again")
    if len(data) % _BLOCK.size:
        raise cut_off
    sectors: dict[int, bytearray] = {}
    for index, block in enumerate(_BLOCK.iter_unpack(data)):
        start, flags, address, size, number, count, family, payload, end = block
        if (start, end) != (_START_MAGIC, _END_MAGIC):
            raise cut_off
        if flags != _HAS_FAMILY or family != _RP2040:
            chip = "an RP2350 (Pico 2)" if family in _RP2350_FAMILIES else "another chip"
            raise UserError(f"{source} is for {chip}; use the image for an RP2040: a Pico or a Pico W")
        offset = address - FLASH_ADDRESS
        is_page = size == _PAGE_BYTES and offset in range(0, MAX_FLASH_BYTES, _PAGE_BYTES)
        if not is_page or (number, count) != (index, len(data) // _BLOCK.size):
            raise cut_off
        within = offset % SECTOR_BYTES
        sector = sectors.setdefault(offset - within, bytearray(ERASED * SECTOR_BYTES))
        sector[within : within + size] = payload[:size]
    return {offset: bytes(sector) for offset, sector in sectors.items()}


def encode(sectors: Sectors) -> bytes:
    """One numbered sequence of whole sectors: the boot ROM mishandles partial ones (RP2040-E14)."""
    pages = [
        (FLASH_ADDRESS + offset + within, sectors[offset][within : within + _PAGE_BYTES])
        for offset in sorted(sectors)
        for within in range(0, SECTOR_BYTES, _PAGE_BYTES)
    ]
    return b"".join(
        _BLOCK.pack(
            _START_MAGIC, _HAS_FAMILY, address, _PAGE_BYTES, number, len(pages), _RP2040, page, _END_MAGIC
        )
        for number, (address, page) in enumerate(pages)
    )


def flash_after(sectors: Sectors, before: bytes = b"") -> bytes:
    """What a flash holds once the sectors are written over `before`."""
    flash = bytearray(before.ljust(max(sectors) + SECTOR_BYTES, ERASED))
    for offset, sector in sectors.items():
        flash[offset : offset + SECTOR_BYTES] = sector
    return bytes(flash)
