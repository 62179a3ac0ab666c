"""Putting the game on a Pico that runs MicroPython."""

import posixpath
from collections.abc import Callable, Mapping
from contextlib import suppress

from picotris.board import Board
from picotris_host.board.warnings import board_warnings
from picotris_host.board_file import DEFAULT_BOARD, load_board
from picotris_host.bundle.build import device_files, runs_compiled, should_compile
from picotris_host.bundle.image import OLDEST_MICROPYTHON
from picotris_host.bundle.ownership import PACKAGE, is_editable, is_replaceable, name_to_keep, was_written
from picotris_host.common.errors import UserError
from picotris_host.common.progress import progress
from picotris_host.device.discovery import BOOTSEL_CURE
from picotris_host.device.installed_board import MisspeltBoardError, installed_board
from picotris_host.device.plan import Plan, fingerprint, plan_update
from picotris_host.device.port import raw_repl
from picotris_host.device.remote import Listing, RemoteFiles, Space, System, identify

Tell = Callable[[str], None]

# A longer file is kept unread, for the sake of the Pico's memory.
_MAX_SOURCE_BYTES = 24 * 1024


def flash_port(port: str, board: Board | None, tell: Tell) -> None:
    """Without a board, a board file on the Pico is kept."""
    with raw_repl(port) as transport:
        system = identify(transport)
        require_supported(system, port)
        tell(f"Found {system} on {port}.")
        pico = RemoteFiles(transport)
        to_run = board or _board_to_keep(pico)
        compiled = should_compile(to_run, runs_compiled(system.mpy_support), tell, pico.heap_bytes())
        _update(pico, board, compiled, system.chip, tell)


def _board_to_keep(pico: RemoteFiles) -> Board:
    """The one on the Pico, or the default if it has none that can be read."""
    with suppress(UserError):
        if "board.py" in pico.names():
            return installed_board(pico)
    return load_board(DEFAULT_BOARD)


def require_supported(system: System, port: str) -> None:
    if system.name != "micropython" or system.version < OLDEST_MICROPYTHON:
        raise UserError(
            f"the board on {port} runs {system}, and Picotris needs MicroPython 1.23 or later. "
            f"Save any files you want from it, {BOOTSEL_CURE}."
        )
    if system.platform != "rp2":
        raise UserError(f"the board on {port} is no Pico but {system.platform}; choose another with --port")


def _update(pico: RemoteFiles, chosen: Board | None, compiled: bool, chip: str, tell: Tell) -> None:
    board = chosen or load_board(DEFAULT_BOARD)
    wanted = device_files(board, compiled)
    found = pico.game_listing()
    names = pico.names()
    kept_file_warnings = None if chosen else _check_board_file(found, pico, chip)
    if kept_file_warnings is not None:
        warnings = kept_file_warnings
        tell("Keeping the board.py that is on the Pico; --board replaces it.")
        del wanted["board.py"], found["board.py"]
    else:
        warnings = board_warnings(board, chip)
        tell(f"The board file is for the {board.size} panel; --board chooses another.")
    own = device_files(board, compiled=False)
    kept = {
        path: name_to_keep(path, lambda name: name in names or name in found)
        for path in found
        if is_editable(path) and _holds_work(path, found, own.get(path, b""), pico)
    }
    space = pico.space()
    plan = plan_update(found, wanted, space.block_bytes, kept)
    _require_room(plan, space)
    _carry_out(plan, kept, pico, tell)
    for warning in warnings:
        tell(warning)
    if "boot.py" in names:
        tell("Warning: the Pico has a boot.py, which runs first. Rename it if the game does not start.")
    tell(f"Copied and verified {len(plan.copy)} of {len(wanted)} files; any others were up to date.")


def _check_board_file(found: Listing, pico: RemoteFiles, chip: str) -> list[str] | None:
    """Return the warnings for the board.py on the Pico, or None if it has none that is meant for the game."""
    file = found.get("board.py")
    if not file or not file.size:
        return None
    try:
        return board_warnings(installed_board(pico), chip)
    except UserError as mistake:
        if not (
            PACKAGE in found or isinstance(mistake, MisspeltBoardError) or was_written(pico.read("board.py"))
        ):
            return None
        return [f"Warning: the game will not start until this is mended: {mistake}"]


def _holds_work(path: str, found: Listing, own: bytes, pico: RemoteFiles) -> bool:
    """`own` is the source that this release has under that name."""
    file = found[path]
    if file == fingerprint(own):
        return False
    if file is None or file.size > _MAX_SOURCE_BYTES:
        return True
    return not is_replaceable(pico.read(path, file.size), own)


def _require_room(plan: Plan, space: Space) -> None:
    lacking_kb = (plan.added_blocks - space.free_blocks) * space.block_bytes // 1024
    if lacking_kb > 0:
        raise UserError(
            f"the Pico's filesystem is full: the game needs {lacking_kb} kB more. "
            "Delete files that you do not need from it, and flash again. Nothing was changed."
        )


def _carry_out(plan: Plan, kept: Mapping[str, str], pico: RemoteFiles, tell: Tell) -> None:
    for path in plan.remove:
        if path in kept:
            pico.rename(path, kept[path])
            tell(f"The {path} that was on the Pico is kept there as {kept[path]}.")
        else:
            pico.remove(path)
    for path in plan.remove_folders:
        pico.remove_folder(path)
    for path in plan.make_folders:
        pico.make_folder(path)
    with progress("Copying", len(plan.copy)) as report:
        for done, (path, content) in enumerate(plan.copy.items()):
            report(done)
            pico.write(path, content)
            if pico.describe(path) != fingerprint(content):
                pico.remove(path)
                raise UserError(f"{path} arrived damaged; flash again, with another cable if it recurs")
    # For a quick start. A folder's look-ups pass through its parent, so that comes first.
    for _, path in sorted({posixpath.dirname(path): path for path in plan.copy}.items()):
        pico.compact_folder_of(path)
