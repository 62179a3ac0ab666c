"""`picotris replay`: a recording in the terminal, as its result, or as a GIF."""

import argparse
import json
import math
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from picotris.storage.tape import TAPE_FILE
from picotris_host.commands.game_options import add_colors_option
from picotris_host.commands.options import Commands, refuse_overwriting
from picotris_host.common.errors import UserError
from picotris_host.common.output import write_result
from picotris_host.common.progress import progress
from picotris_host.recordings.last_game import read_last_game
from picotris_host.recordings.playback import Playback, playback_of
from picotris_host.recordings.reading import read_recording
from picotris_host.recordings.recording import Recording
from picotris_host.sim.colors import Leds, Tinter
from picotris_host.sim.data_folder import ordinary_folder
from picotris_host.sim.gif import FRAME_MS, gif_of
from picotris_host.sim.results import NO_GAME, result_of, summary_of, watch_games
from picotris_host.terminal.console import open_console, require_terminal
from picotris_host.terminal.show import show
from picotris_host.terminal.viewer import Viewer

_MAX_GIF_MINUTES = 60
_PROGRESS_STEP_MS = 1000


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="watch your last game, or a recording")
    parser.add_argument(
        "file",
        metavar="FILE",
        type=Path,
        nargs="?",
        help="a recording from `picotris play --record` (default: the simulator's last game)",
    )
    add_colors_option(parser)
    parser.add_argument("--json", action="store_true", help="play unseen at full speed, and print the result")
    parser.add_argument("--gif", metavar="OUT", type=Path, help="write an animated GIF instead of showing it")
    parser.add_argument(
        "--from", dest="from_ms", metavar="S", type=_ms, default=0, help="show or film from this second on"
    )
    parser.add_argument("--to", dest="to_ms", metavar="S", type=_ms, help="stop at this second")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    source = arguments.file or ordinary_folder() / TAPE_FILE
    recording = read_recording(source) if arguments.file else read_last_game(source.parent)
    if recording.cut_short:
        note = f"is cut short; it plays as far as it goes, {recording.duration_ms / 1000} s"
        print(f"picotris: {arguments.file or 'the last game'} {note}", file=sys.stderr)
    if arguments.to_ms is not None:
        recording = recording.until(arguments.to_ms)
    if arguments.from_ms > recording.duration_ms:
        raise UserError(f"the replay ends at {recording.duration_ms / 1000} s; give an earlier --from")
    if arguments.gif:
        refuse_overwriting(arguments.gif, "--gif", source, "recording")
        write_result(arguments.gif, _film(recording, arguments.from_ms, arguments.colors), b"GIF8")
    if arguments.json:
        _print_result(recording)
    elif not arguments.gif:
        _show(recording, arguments.from_ms, arguments.colors)


def _show(recording: Recording, from_ms: int, colors: bool) -> None:
    require_terminal("add --json or --gif to replay without one")
    viewer = Viewer(recording.duration_ms, from_ms)
    # Each rewind is a new pass. The last one ends after the console, since it may have a crash to tell.
    with ExitStack() as last_pass, open_console() as console:
        while True:
            playback = last_pass.enter_context(playback_of(recording))
            games = watch_games(playback.simulator)
            viewer.watch(playback)
            viewer.advance(0)
            show(console, viewer, Tinter(playback.simulator, colors), "PICOTRIS, replay")
            if console.quitting or not viewer.must_rewind:
                break
            last_pass.close()
    for game in games:
        print(summary_of(game))


def _print_result(recording: Recording) -> None:
    with playback_of(recording) as playback:
        games = watch_games(playback.simulator)
        _wind_on(playback, recording.duration_ms)
    results = [result_of(game) for game in games]
    about = {
        "size": recording.board.size,
        "seed": recording.seed,
        "duration_ms": recording.duration_ms,
        "cut_short": recording.cut_short,
    }
    print(json.dumps({**about, **(results[-1] if results else NO_GAME), "games": results}))


def _film(recording: Recording, from_ms: int, colors: bool) -> bytes:
    if recording.duration_ms - from_ms > _MAX_GIF_MINUTES * 60_000:
        raise UserError(f"a GIF lasts {_MAX_GIF_MINUTES} minutes at most; choose a part with --from and --to")
    with playback_of(recording) as playback:
        tinter = Tinter(playback.simulator, colors)
        _wind_on(playback, from_ms)

        def frames() -> Iterator[Leds]:
            yield tinter.leds()
            while not playback.finished:
                playback.advance(FRAME_MS)
                report(playback.simulator.time_ms - from_ms)
                yield tinter.leds()

        with progress("Filming", recording.duration_ms - from_ms) as report:
            return gif_of(frames(), recording.board.width, recording.board.height, tinter.colors)


def _wind_on(playback: Playback, until_ms: int) -> None:
    playback.advance(0)  # the changes at the very start
    with progress("Playing", until_ms) as report:
        while (left_ms := until_ms - playback.simulator.time_ms) > 0:
            playback.advance(min(left_ms, _PROGRESS_STEP_MS))
            report(playback.simulator.time_ms)


def _ms(text: str) -> int:
    try:
        ms = 1000 * float(text)
    except ValueError:
        ms = math.nan
    if not 0 <= ms < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is no time; give seconds from the start, such as 12.5")
    return round(ms)
