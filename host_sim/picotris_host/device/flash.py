"""Putting the game on a Pico, in whichever state it is."""

import itertools
import os
from collections.abc import Callable
from pathlib import Path

from picotris.config import Board
from picotris_host.board_file import DEFAULT_BOARD, load_board
from picotris_host.bundle.build import device_files, runs_compiled
from picotris_host.bundle.download import official_micropython
from picotris_host.bundle.image import OLDEST_MICROPYTHON, REPLACES_FILES, joined_uf2
from picotris_host.bundle.ownership import SHARED_NAMES, is_replaceable, is_written_board
from picotris_host.device.discovery import BOOTSEL_CURE, Drive
from picotris_host.device.installed_board import MisspeltBoardError, installed_board
from picotris_host.device.plan import Plan, fingerprint, plan_update
from picotris_host.device.port import raw_repl
from picotris_host.device.remote import RemoteFiles, Space, System, identify
from picotris_host.errors import UserError
from picotris_host.progress import progress

Tell = Callable[[str], None]


def flash_drive(drive: Drive, board: Board | None, micropython: Path | None, tell: Tell) -> None:
    if drive.chip != "RP2040":
        raise UserError(
            f"{drive} is a Pico 2. Copy MicroPython from https://micropython.org/download/RPI_PICO2/ "
            "onto that drive, and run `picotris flash` again."
        )
    board = board or load_board(DEFAULT_BOARD)
    image = joined_uf2(micropython or official_micropython(), device_files(board))
    tell(f"Copying MicroPython and the game for the {board.size} panel to {drive}. It {REPLACES_FILES}.")
    try:
        with (drive.folder / "picotris.uf2").open("wb") as file:
            file.write(image)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise UserError(
            f"the copy to {drive} ended with: {error.strerror}. A Pico drops its drive as soon as it has "
            f"the whole file, so see whether the game starts. If not, {BOOTSEL_CURE}."
        ) from None


def flash_port(port: str, board: Board | None, tell: Tell) -> None:
    """Without a board, a board file on the Pico is kept."""
    with raw_repl(port) as transport:
        system = identify(transport)
        require_supported(system, port)
        tell(f"Found {system} on {port}.")
        compiled = runs_compiled(system.mpy_support)
        if not compiled:
            tell("It needs another .mpy format, so it gets the source, and will take longer to start.")
        _update(RemoteFiles(transport), board, compiled, tell)


def require_supported(system: System, port: str) -> None:
    if system.name != "micropython" or system.version < OLDEST_MICROPYTHON:
        raise UserError(
            f"the board on {port} runs {system}, and Picotris needs MicroPython 1.23 or later. "
            f"Save any files you want from it, {BOOTSEL_CURE}."
        )
    if system.platform != "rp2":
        raise UserError(f"the board on {port} is no Pico but {system.platform}; choose another with --port")


def _update(pico: RemoteFiles, chosen: Board | None, compiled: bool, tell: Tell) -> None:
    board = chosen or load_board(DEFAULT_BOARD)
    wanted = device_files(board, compiled)
    found = pico.game_listing()
    contents = {name: pico.read(name) for name in SHARED_NAMES if found.get(name)}
    if not chosen and _is_board_file(contents.get("board.py", b""), pico, tell):
        tell("Keeping the board.py that is on the Pico; --board replaces it.")
        del wanted["board.py"]
    else:
        tell(f"The board file is for the {board.size} panel; --board chooses another.")
    replaceable = {name for name in contents.keys() & wanted if is_replaceable(contents[name], wanted[name])}
    foreign = sorted((found.keys() & wanted & set(SHARED_NAMES)) - replaceable)
    space = pico.space()
    plan = plan_update(
        {path: found[path] for path in found if path not in foreign}, wanted, space.block_bytes
    )
    _require_room(plan, space)
    _make_way(foreign, pico, tell)
    _carry_out(plan, pico)
    tell(f"Copied and verified {len(plan.copy)} of {len(wanted)} files; any others were up to date.")


def _is_board_file(content: bytes, pico: RemoteFiles, tell: Tell) -> bool:
    if not content:
        return False
    try:
        installed_board(pico)
    except UserError as mistake:
        if not isinstance(mistake, MisspeltBoardError) and not is_written_board(content):
            return False
        tell(f"Warning: the game will not start until this is mended: {mistake}")
    return True


def _require_room(plan: Plan, space: Space) -> None:
    lacking_kb = (plan.added_blocks - space.free_blocks) * space.block_bytes // 1024
    if lacking_kb > 0:
        raise UserError(
            f"the Pico's filesystem is full: the game needs {lacking_kb} kB more. "
            "Delete files that you do not need from it, and flash again. Nothing was changed."
        )


def _make_way(foreign: list[str], pico: RemoteFiles, tell: Tell) -> None:
    names = pico.names()
    for name in foreign:
        new_name = _free_name(name, names)
        pico.rename(name, new_name)
        tell(f"The {name} that was on the Pico is kept there as {new_name}.")
    if "boot.py" in names:
        tell("Warning: the Pico has a boot.py, which runs first. Rename it if the game does not start.")


def _free_name(name: str, taken: list[str]) -> str:
    candidates = (name.replace(".py", f"_old{number}.py") for number in itertools.count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


def _carry_out(plan: Plan, pico: RemoteFiles) -> None:
    for path in plan.remove:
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
