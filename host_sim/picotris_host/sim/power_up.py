"""Everything but the buttons that decides what the firmware does."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from picotris.config import Board
from picotris.storage.files import JsonFile
from picotris.storage.settings import SETTINGS_FILE, Settings, check_settings, stored_wiring
from picotris_host.sim.simulator import Simulator
from picotris_host.sim.wired_as import WiredAs


@dataclass(frozen=True)
class PowerUp:
    """`settings` is the settings file's content, and `held` names the buttons that are down."""

    board: Board
    settings: dict[str, Any]
    seed: int
    held: tuple[str, ...]
    wired_as: WiredAs | None

    def simulator(self, folder: Path) -> Simulator:
        """On the stored files in `folder`."""
        panel = self.wired_as.panel if self.wired_as else None
        return Simulator(self.board, folder, self.seed, panel, self.held)

    @contextmanager
    def scratch_simulator(self) -> Iterator[Simulator]:
        """With these settings and no records. What it saves is thrown away."""
        with TemporaryDirectory(prefix="picotris-") as folder:
            if not JsonFile(f"{folder}/{SETTINGS_FILE}").save(self.settings):
                raise OSError(f"cannot write in {folder}; make room there")
            yield self.simulator(Path(folder))


def settings_in(folder: Path, board: Board) -> dict[str, Any]:
    """The settings in force. Defaults are spelled out, as a later release may have others."""
    values = Settings(str(folder), board).values
    stored = JsonFile(f"{folder}/{SETTINGS_FILE}").load(check_settings)
    return values | {"wiring": stored["wiring"]} if stored_wiring(stored, board) else values
