"""Where the simulator keeps the files that a Pico keeps in its flash."""

import contextlib
import os
from pathlib import Path

from platformdirs import user_data_path

from picotris_host.sim.wired_as import WiredAs


def data_folder(wired_as: WiredAs | None) -> Path:
    """A pretended wiring has a folder of its own, since its set-up would scramble any other panel."""
    chosen = os.environ.get("PICOTRIS_DATA")
    folder = Path(os.path.expanduser(chosen)) if chosen else user_data_path("picotris", appauthor=False)
    if wired_as:
        folder = folder / "wired-as" / wired_as.name
    with contextlib.suppress(OSError):  # the firmware plays on without storage
        folder.mkdir(parents=True, exist_ok=True)
    return folder
