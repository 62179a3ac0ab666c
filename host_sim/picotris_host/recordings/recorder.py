"""Writing a recording as play goes, so that a process that is killed leaves a usable one."""

import contextlib
import json
from collections.abc import Iterable
from pathlib import Path

from picotris.config import BUTTON_NAMES
from picotris_host.errors import UserError
from picotris_host.output import write_whole
from picotris_host.recordings import reading
from picotris_host.sim.power_up import PowerUp
from picotris_host.sim.simulator import Simulator

# An editor may save it again as UTF-16 with CRLF, and it must still be within the limit.
_MAX_BYTES = reading.MAX_BYTES * 4 // 10


class Recorder:
    """Records a simulator that has just been powered up, until `close`.

    Nothing that goes wrong after the start disturbs the game; `problem` then says why it stopped.
    """

    def __init__(self, path: Path, power_up: PowerUp, simulator: Simulator) -> None:
        if path.exists() and not path.is_file():
            raise UserError(f"cannot record to {path}, which is not a plain file; choose another name")
        write_whole(path, _head(power_up).encode())
        self.problem: str | None = None
        self._simulator = simulator
        self._file = path.open("ab")
        simulator.on_buttons = self._add

    def close(self) -> None:
        self._write(self._simulator.time_ms, reading.END)
        with contextlib.suppress(OSError):  # it flushes again what has failed already
            self._file.close()

    def _add(self, time_ms: int, mask: int) -> None:
        self._write(time_ms, _listed(name for bit, name in enumerate(BUTTON_NAMES) if mask >> bit & 1))

    def _write(self, time_ms: int, text: str) -> None:
        if self.problem:
            return
        if time_ms > reading.MAX_MS or self._file.tell() > _MAX_BYTES:
            self.problem = "it reached the greatest length that a recording may have"
            time_ms, text = min(time_ms, reading.MAX_MS), reading.END
        try:
            self._file.write(f"{time_ms} {text}\n".encode())
            self._file.flush()
        except OSError as error:
            self.problem = error.strerror or str(error)


def _head(power_up: PowerUp) -> str:
    lines = [f"{reading.TITLE} {reading.FORMAT}", f"board {json.dumps(power_up.board.values)}"]
    if power_up.wired_as:
        lines.append(f"wired-as {power_up.wired_as.name}")
    if power_up.held:
        lines.append(f"held {_listed(power_up.held)}")
    # The seed is needed and comes last, so a head that is cut short cannot pass for a whole one.
    lines += [f"settings {json.dumps(power_up.settings)}", f"seed {power_up.seed}"]
    return "\n".join(lines) + "\n"


def _listed(buttons: Iterable[str]) -> str:
    return " ".join(buttons) or reading.NO_BUTTONS
