"""Which files are Picotris's own to replace, on a Pico or in a build folder."""

from picotris_host.board_file import HEADER
from picotris_host.bundle.build import PACKAGE

# Other programs use these names too.
SHARED_NAMES = ("board.py", "main.py")


def is_module(path: str) -> bool:
    return path.startswith(f"{PACKAGE}/") and path.endswith((".py", ".mpy", ".pyc"))


def is_replaceable(found: bytes, wanted: bytes) -> bool:
    """Whether writing `wanted` over a file with one of the shared names loses nobody's work."""
    return not found or found.split() == wanted.split() or is_written_board(found)


def is_written_board(content: bytes) -> bool:
    return content.startswith(HEADER.encode())
