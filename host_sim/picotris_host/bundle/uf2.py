"""The UF2 format (github.com/microsoft/uf2), as the boot ROMs of the RP2040 and the RP2350 take it."""

import struct
from typing import NamedTuple

from picotris_host.common.errors import UserError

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
_ABSOLUTE = 0xE48BFF57
_RP2350_ARM = 0xE48BFF59
_RP2350_RISC_V = 0xE48BFF5A

MAX_BYTES = (MAX_FLASH_BYTES // _PAGE_BYTES + 1) * _BLOCK.size


class Program(NamedTuple):
    """`preamble` is the block that picotool puts before an RP2350's own, for erratum RP2350-E10."""

    family: int
    sectors: Sectors
    preamble: bytes

    @property
    def chip(self) -> str:
        return "RP2040" if self.family == _RP2040 else "RP2350"

    @property
    def is_arm(self) -> bool:
        return self.family != _RP2350_RISC_V


def decode(data: bytes, source: str) -> Sectors:
    """The sectors that a UF2 file writes on an RP2040. A file for another chip is refused."""
    program = parse(data, source)
    if program.family != _RP2040:
        raise UserError(f"{source} is for an {program.chip}; use the image for a Pico or a Pico W")
    return program.sectors


def parse(data: bytes, source: str) -> Program:
    """`source` names the file in messages."""
    if not data.startswith(_START_MAGIC):
        kind = "a web page" if b"<html" in data[:4096].lower() else "something else"
        raise UserError(f"{source} is not a UF2 file but {kind}; download the .uf2 file itself")
    cut_off = UserError(f"{source} is cut off or damaged; download it again")
    if len(data) % _BLOCK.size:
        raise cut_off
    preamble = data[: _BLOCK.size] if _is_preamble(data) else b""
    blocks = list(_BLOCK.iter_unpack(data[len(preamble) :]))
    if not blocks:
        raise cut_off
    families = set()
    sectors: dict[int, bytearray] = {}
    for index, (start, flags, address, size, number, count, family, payload, end) in enumerate(blocks):
        if (start, end) != (_START_MAGIC, _END_MAGIC):
            raise cut_off
        if flags != _HAS_FAMILY or family not in (_RP2040, _RP2350_ARM, _RP2350_RISC_V):
            raise UserError(f"{source} is for another chip; use an image for an RP2040 or an RP2350")
        families.add(family)
        offset = address - FLASH_ADDRESS
        is_page = size == _PAGE_BYTES and offset in range(0, MAX_FLASH_BYTES, _PAGE_BYTES)
        if not is_page or len(families) > 1 or (number, count) != (index, len(blocks)):
            raise cut_off
        within = offset % SECTOR_BYTES
        sector = sectors.setdefault(offset - within, bytearray(ERASED * SECTOR_BYTES))
        sector[within : within + size] = payload[:size]
    return Program(families.pop(), {offset: bytes(sector) for offset, sector in sectors.items()}, preamble)


def _is_preamble(data: bytes) -> bool:
    *_, number, count, family, payload, _ = _BLOCK.unpack_from(data)
    return (number, count, family) == (0, 2, _ABSOLUTE) and payload.startswith(b"\xef" * _PAGE_BYTES)


def encode(program: Program) -> bytes:
    """One numbered sequence of whole sectors: the boot ROM mishandles partial ones (RP2040-E14)."""
    family, sectors, preamble = program
    pages = [
        (FLASH_ADDRESS + offset + within, sectors[offset][within : within + _PAGE_BYTES])
        for offset in sorted(sectors)
        for within in range(0, SECTOR_BYTES, _PAGE_BYTES)
    ]
    return preamble + b"".join(
        _BLOCK.pack(
            _START_MAGIC, _HAS_FAMILY, address, _PAGE_BYTES, number, len(pages), family, page, _END_MAGIC
        )
        for number, (address, page) in enumerate(pages)
    )


def flash_after(sectors: Sectors, before: bytes = b"") -> bytes:
    """What a flash holds once the sectors are written over `before`."""
    flash = bytearray(before.ljust(max(sectors) + SECTOR_BYTES, ERASED))
    for offset, sector in sectors.items():
        flash[offset : offset + SECTOR_BYTES] = sector
    return bytes(flash)
