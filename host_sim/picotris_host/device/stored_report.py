"""The parts of the doctor's report that come from the stored files."""

from collections.abc import Callable
from typing import Any

from picotris.config import Board
from picotris.edition import CURRENT
from picotris.storage import PICO_FOLDER
from picotris.storage.crash_log import CRASH_FILE, ENTRY_MARK
from picotris.storage.files import NewerFormatError, parse
from picotris.storage.records import RECORDS_FILE, check_records
from picotris.storage.settings import SETTINGS_FILE, check_settings, stored_wiring
from picotris_host.device.remote import RemoteFiles
from picotris_host.errors import UserError

_TIMED_MODES = {mode.name for mode in CURRENT.modes.values() if mode.line_goal}


def panel_layout(pico: RemoteFiles, board: Board) -> str:
    as_filed = f"{board.module} modules, {board.chain}, turned {board.turn}"
    try:
        settings = _stored(pico, SETTINGS_FILE, lambda content: check_settings(content, CURRENT))
    except UserError as problem:
        return f"{as_filed} ({problem})"
    if stored_wiring(settings, board):
        return f"set up by buttons as {settings['wiring']['modules']}"
    return as_filed


def storage(pico: RemoteFiles) -> list[str]:
    block_bytes, blocks, free_blocks = pico.space()
    set_aside = [name for name in _stored_names(pico) if ".bad" in name]
    return [
        f"{free_blocks * block_bytes // 1024} of {blocks * block_bytes // 1024} kB free",
        *(f"{name} was damaged and set aside" for name in set_aside),
    ]


def last_crash(pico: RemoteFiles) -> list[str]:
    log = pico.read(f"{PICO_FOLDER}/{CRASH_FILE}") if CRASH_FILE in _stored_names(pico) else b""
    entry = log.rpartition(b"\n" + ENTRY_MARK)[2].removeprefix(ENTRY_MARK)
    return entry.decode(errors="replace").splitlines() or ["none"]


def records(pico: RemoteFiles) -> list[str]:
    lines = []
    for table, results in sorted(_stored(pico, RECORDS_FILE, check_records).get("records", {}).items()):
        shown = _clock if table.partition(" ")[0] in _TIMED_MODES else str
        lines.append(f"{table}: {', '.join(map(shown, results))}")
    return lines or ["none"]


def _clock(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}.{ms // 10 % 100:02}"


def _stored_names(pico: RemoteFiles) -> list[str]:
    return pico.names(PICO_FOLDER) if PICO_FOLDER in pico.names() else []


def _stored(pico: RemoteFiles, name: str, check: Callable[[dict[str, Any]], bool]) -> dict[str, Any]:
    try:
        return parse(pico.read(f"{PICO_FOLDER}/{name}"), check) if name in _stored_names(pico) else {}
    except NewerFormatError:
        raise UserError(f"{name} is from a later release of Picotris") from None
    except ValueError:
        raise UserError(f"{name} is damaged; the game will set it aside") from None
