"""A report on a connected Pico. Nothing here writes to it."""

from collections.abc import Callable
from typing import Any

from picotris import __version__
from picotris.config import Board
from picotris.engine.modes import MODES
from picotris.storage import PICO_FOLDER
from picotris.storage.crash_log import CRASH_FILE, ENTRY_MARK
from picotris.storage.files import NewerFormatError, parse
from picotris.storage.records import RECORDS_FILE, check_records
from picotris.storage.settings import SETTINGS_FILE, check_settings, stored_wiring
from picotris_host.bundle.build import PACKAGE
from picotris_host.device.flash import require_supported
from picotris_host.device.installed_board import installed_board
from picotris_host.device.port import raw_repl
from picotris_host.device.remote import RemoteFiles, identify
from picotris_host.errors import UserError

_TIMED_MODES = {mode.name for mode in MODES if mode.line_goal}


def examine(port: str) -> dict[str, list[str]]:
    """The lines of the report, under their headings."""
    with raw_repl(port) as transport:
        system = identify(transport)
        require_supported(system, port)
        pico = RemoteFiles(transport)
        report = {"Board": [f"{system.machine} on {port}"], "Firmware": [str(system)]}
        for heading, section in _SECTIONS.items():
            try:
                report[heading] = section(pico)
            except UserError as problem:
                report[heading] = [str(problem)]
        return report


def _game(pico: RemoteFiles) -> list[str]:
    version = (pico.variables(PACKAGE) or {}).get("__version__")
    if not version:
        return ["not installed; run `picotris flash`"]
    lines = [f"Picotris {version}"]
    if version != __version__:
        lines.append(f"`picotris flash` would install {__version__}")
    if "main.py" not in pico.names():
        lines.append("main.py is missing, so it does not start; run `picotris flash`")
    if "boot.py" in pico.names():
        lines.append("a boot.py runs before it")
    return lines


def _wiring(pico: RemoteFiles) -> list[str]:
    has_file = "board.py" in pico.names()
    board = installed_board(pico) if has_file else Board({})
    buzzer = "no buzzer" if board.buzzer is None else f"buzzer GP{board.buzzer}"
    buttons = ", ".join(f"{name} GP{pin}" for name, pin in board.buttons.items())
    return [
        "from board.py" if has_file else "the defaults, since there is no board.py",
        f"{board.size} panel: {_layout(pico, board)}",
        f"CLK GP{board.sck}, DIN GP{board.mosi}, CS GP{board.cs} at {board.spi_hz} Hz; {buzzer}",
        f"buttons to {board.buttons_to.upper()}: {buttons}",
    ]


def _layout(pico: RemoteFiles, board: Board) -> str:
    as_filed = f"{board.module} modules, {board.chain}, turned {board.turn}"
    try:
        settings = _stored(pico, SETTINGS_FILE, check_settings)
    except UserError as problem:
        return f"{as_filed} ({problem})"
    if stored_wiring(settings, board):
        return f"set up by buttons as {settings['wiring']['modules']}"
    return as_filed


def _storage(pico: RemoteFiles) -> list[str]:
    block_bytes, blocks, free_blocks = pico.space()
    set_aside = [name for name in _stored_names(pico) if ".bad" in name]
    return [
        f"{free_blocks * block_bytes // 1024} of {blocks * block_bytes // 1024} kB free",
        *(f"{name} was damaged and set aside" for name in set_aside),
    ]


def _last_crash(pico: RemoteFiles) -> list[str]:
    log = pico.read(f"{PICO_FOLDER}/{CRASH_FILE}") if CRASH_FILE in _stored_names(pico) else b""
    entry = log.rpartition(b"\n" + ENTRY_MARK)[2].removeprefix(ENTRY_MARK)
    return entry.decode(errors="replace").splitlines() or ["none"]


def _records(pico: RemoteFiles) -> list[str]:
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


_SECTIONS = {
    "Game": _game,
    "Wiring": _wiring,
    "Storage": _storage,
    "Last crash": _last_crash,
    "Records": _records,
}
