"""Finding the Pico: a serial port when it runs MicroPython, a drive when it is in BOOTSEL."""

import re
import string
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from serial.tools.list_ports import comports

from picotris_host.errors import UserError

BOOTSEL_CURE = (
    "hold the BOOTSEL button while you plug the Pico in, then run `picotris flash` with your --board"
)

_RASPBERRY_PI_VID = 0x2E8A
_MICROPYTHON_PID = 0x0005
_CHIPS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}


@dataclass(frozen=True)
class Drive:
    folder: Path
    chip: str

    def __str__(self) -> str:
        return str(self.folder)


def find_pico(choice: str | None) -> Drive | str:
    """The drive or the serial port that the user chose, or else the only one there is."""
    if choice:
        drive = _drive_at(Path(choice))
        if not drive and Path(choice).is_dir():
            raise UserError(f"{choice} is a folder, but not a Pico's drive; give the one called RPI-RP2")
        return drive or choice
    ports = {port.device: port.pid for port in comports() if port.vid == _RASPBERRY_PI_VID}
    found: list[Drive | str] = [port for port in sorted(ports) if ports[port] == _MICROPYTHON_PID]
    found += filter(None, map(_drive_at, mount_points(sys.platform, Path("/"))))
    if len(found) > 1:
        names = ", ".join(map(str, found))
        raise UserError(
            f"several Picos are connected: {names}. Choose one with --port, or unplug the others."
        )
    if found:
        return found[0]
    if ports:
        raise UserError(f"the board on {min(ports)} does not run MicroPython; to install it, {BOOTSEL_CURE}")
    raise UserError(
        "no Pico found. Check that its USB cable carries data, not only power. "
        f"If it is new or has no MicroPython, {BOOTSEL_CURE}; a drive RPI-RP2 must appear and be mounted."
    )


def mount_points(platform: str, root: Path) -> Iterable[Path]:
    """Where each system puts a USB drive."""
    if platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    patterns = ["Volumes/*"] if platform == "darwin" else ["media/*", "media/*/*", "run/media/*/*", "mnt/*"]
    return sorted(folder for pattern in patterns for folder in root.glob(pattern))


def _drive_at(folder: Path) -> Drive | None:
    try:
        info = (folder / "INFO_UF2.TXT").read_text(encoding="latin-1")
    except OSError:
        return None
    board_id = re.search(r"Board-ID: (\S+)", info)
    return Drive(folder, _CHIPS[board_id[1]]) if board_id and board_id[1] in _CHIPS else None
