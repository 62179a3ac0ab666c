"""One UF2 that holds both MicroPython and a filesystem."""

from collections.abc import Mapping
from pathlib import Path

from picotris_host.bundle import binary_info, filesystem, uf2
from picotris_host.bundle.packages import has_littlefs
from picotris_host.errors import UserError

OLDEST_MICROPYTHON = (1, 23)
REPLACES_FILES = "replaces all the files on the Pico, stored records and settings included"


def joined_uf2(micropython: Path, files: Mapping[str, bytes]) -> bytes:
    require_littlefs()
    from littlefs import LittleFSError

    sectors, offsets = _read(micropython)
    try:
        blocks = filesystem.pack(files, len(offsets))
    except LittleFSError:
        raise UserError(f"the game does not fit the filesystem of {micropython}; use another image") from None
    return uf2.encode(sectors | {offsets[number]: block for number, block in blocks.items()})


def plain_uf2(micropython: Path) -> bytes:
    """MicroPython alone, checked as for `joined_uf2`."""
    return uf2.encode(_read(micropython)[0])


def require_littlefs() -> None:
    if not has_littlefs():
        raise UserError(
            "a UF2 with the game in it needs littlefs-python, which is not installed. Run `pip install "
            "littlefs-python`, which may need a C compiler, or use `picotris flash`, which does without."
        )


def _read(micropython: Path) -> tuple[uf2.Sectors, range]:
    try:
        with micropython.open("rb") as file:
            sectors = uf2.decode(file.read(uf2.MAX_BYTES), str(micropython))
    except OSError as error:
        raise UserError(f"cannot read {micropython}: {error.strerror}; give the path of a UF2 file") from None
    return sectors, _filesystem_offsets(sectors, micropython)


def _filesystem_offsets(sectors: uf2.Sectors, source: Path) -> range:
    flash = uf2.flash_after(sectors)
    cure = "download MicroPython 1.23 or later from https://micropython.org/download/"
    offsets = binary_info.filesystem_offsets(flash)
    version = binary_info.version(flash)
    if not offsets or offsets.start < len(flash) or offsets.stop > uf2.MAX_FLASH_BYTES:
        raise UserError(f"{source} is not MicroPython alone: it has no free place for files; {cure}")
    if version and version < OLDEST_MICROPYTHON:
        raise UserError(f"{source} is MicroPython {version[0]}.{version[1]}, which is too old; {cure}")
    return offsets
