"""The device files in a folder on the host."""

from collections.abc import Mapping
from pathlib import Path

from picotris_host.bundle.build import PACKAGE
from picotris_host.bundle.ownership import SHARED_NAMES, is_replaceable
from picotris_host.errors import UserError
from picotris_host.output import write_whole


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replace an earlier build, and nothing else."""
    in_the_way = [
        *(folder / PACKAGE).rglob("*.py"),
        *(
            folder / name
            for name in SHARED_NAMES
            if (folder / name).exists() and not is_replaceable((folder / name).read_bytes(), files[name])
        ),
    ]
    if in_the_way:
        raise UserError(f"{in_the_way[0]} is not from an earlier build; give --out a new or empty folder")
    for name, content in files.items():
        write_whole(folder / name, content)
    for module in (folder / PACKAGE).rglob("*.mpy"):
        if module.relative_to(folder).as_posix() not in files:
            module.unlink()
