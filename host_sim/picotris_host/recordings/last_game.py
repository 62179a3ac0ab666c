"""The simulator's last game, from the tape in its data folder.

A tape names only the well, which several boards may share. So `play` notes the board in a second file,
with a checksum of the tape that it belongs to.
"""

import json
from binascii import crc32
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from picotris.board import Board
from picotris.config import BoardError, check_board
from picotris.game.round import Round
from picotris.storage.tape import TAPE_FILE
from picotris.ui.layouts import LAYOUTS
from picotris_host.common.errors import UserError
from picotris_host.common.output import write_whole
from picotris_host.recordings.reading import read_recording
from picotris_host.recordings.recording import Recording
from picotris_host.recordings.tape import write_tape
from picotris_host.sim.results import on_played_round
from picotris_host.sim.simulator import Simulator

_BOARD_FILE = "last-game.board"
# What a file with the wrong content can raise, when it is read as JSON of a certain shape.
_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)


@contextmanager
def last_game_kept(simulator: Simulator, folder: Path) -> Iterator[None]:
    """Afterwards, keep the tape of the last game that was played meanwhile, and note its board.

    The firmware itself writes a tape only when a game ends, and a player may quit in the middle of one.
    """
    starts: list[tuple[Round, int]] = []
    on_played_round(simulator, lambda round_: starts.append((round_, round_.clock_ms())))
    tape = simulator.app.context.storage.tape
    try:
        yield
    finally:
        # A saved game that was only looked at has nothing to show, and must not replace one that has.
        was_played = [round_.finished or round_.clock_ms() > start_ms for round_, start_ms in starts]
        if was_played and was_played[-1]:
            tape.stop()
            tape.save()
        if any(was_played):
            with suppress(OSError, UserError):  # `play` warns of a folder that cannot be written
                note = {"tape": crc32((folder / TAPE_FILE).read_bytes()), "board": simulator.board.values}
                write_whole(folder / _BOARD_FILE, json.dumps(note).encode())


def read_last_game(folder: Path) -> Recording:
    path = folder / TAPE_FILE
    try:
        tape = path.read_bytes()
    except FileNotFoundError:
        cure = "play one with `picotris play`, or give the path of a recording"
        raise UserError(f"the simulator has no last game in {folder}; {cure}") from None
    with TemporaryDirectory(prefix="picotris-") as scratch:
        recording = Path(scratch) / "game.txt"
        try:
            write_tape(tape, _noted_board(folder, tape) or _board_with_its_well(tape), recording)
            return read_recording(recording)
        except (UserError, *_DAMAGE):
            problem = f"the last game, {path}, is damaged, from another release, or of a mode that is gone"
            raise UserError(f"{problem}; play another with `picotris play`") from None


def _noted_board(folder: Path, tape: bytes) -> Board | None:
    with suppress(OSError, BoardError, *_DAMAGE):
        note = json.loads((folder / _BOARD_FILE).read_bytes())
        if note["tape"] == crc32(tape):
            return check_board(note["board"])
    return None


def _board_with_its_well(tape: bytes) -> Board:
    """Of two panels with the same well, this takes the larger, which shows more."""
    sizes = {"{}x{}".format(*layout.well): size for size, layout in LAYOUTS.items()}
    return check_board({"SIZE": sizes[json.loads(tape.partition(b"\n")[0])["game"]["well"]]})
