"""The check from start to end: the panel, the buzzer, the stick and the buttons. It writes no file."""

from pathlib import Path

from mpremote.transport import TransportExecError

from picotris import __version__
from picotris.board import Board
from picotris.storage.set_ups import stored_mounting, wiring_in
from picotris_host.board.warnings import board_warnings
from picotris_host.common.errors import UserError
from picotris_host.device.installed_board import board_in_use
from picotris_host.device.parts.buttons import check_buttons
from picotris_host.device.parts.inputs import PATIENCE_MS, Inputs, watched_pins
from picotris_host.device.parts.lights import pictures
from picotris_host.device.parts.stick import check_stick
from picotris_host.device.parts.view import View
from picotris_host.device.remote import RemoteFiles, System
from picotris_host.device.stored_report import usable_settings

_PICTURE_MS = 1000
_BEEP_MS = 150
_BEEPS_HZ = (1047, 1319, 1568)


def check_parts(system: System, pico: RemoteFiles, view: View) -> list[str]:
    """Return the names of the controls that are faulty. Only the user can judge the panel and the buzzer."""
    _require_this_release(pico)
    board, settings = board_in_use(pico), usable_settings(pico)
    wiring = bytes(wiring_in(settings, board))
    _start_agent(pico, board, wiring)
    view.begin("Take care")
    for warning in board_warnings(board, system.chip):
        view.say(warning)
    _light_panel(pico, board, wiring, view)
    _sound_buzzer(pico, board, view)
    if not board.buttons and not board.joystick:
        return []
    return _check_controls(pico, board, stored_mounting(settings, board), view)


def _require_this_release(pico: RemoteFiles) -> None:
    version = pico.game_version()
    if not version:
        raise UserError(
            "the check uses the game's drivers and board file, and this Pico has no game. "
            "Run `picotris flash` with your --board first."
        )
    if version != __version__:
        raise _other_release()


def _other_release() -> UserError:
    return UserError(
        "the check uses the game's drivers, and this Pico has another release of them. "
        "Run `picotris flash` first, which keeps its board file and records."
    )


def _start_agent(pico: RemoteFiles, board: Board, wiring: bytes) -> None:
    start = f"checked_parts = Parts({wiring!r}, {watched_pins(board)}, read_analog)"
    try:
        pico.run(Path(__file__).with_name("agent.py").read_bytes() + start.encode())
    except TransportExecError as error:
        # Builds from between two releases have the same version, but not always the same modules.
        if any(name in error.error_output for name in ("ImportError", "AttributeError", "TypeError")):
            raise _other_release() from None
        raise


def _light_panel(pico: RemoteFiles, board: Board, wiring: bytes, view: View) -> None:
    view.begin("Panel")
    view.say("Watch the panel, and touch nothing yet. Counting from the top left, it should light:")
    for words, frame in pictures(board, wiring):
        view.say(f"  {words}")
        pico.call("checked_parts.show", frame, _PICTURE_MS)
    view.say("If all or part of it stays dark, check the wires into the first dark module.")
    view.say("If the wrong LEDs light, hold rotate while you plug the Pico in, for the set-up.")


def _sound_buzzer(pico: RemoteFiles, board: Board, view: View) -> None:
    view.begin("Buzzer")
    if board.buzzer is None:
        view.say("The board file has none.")
        return
    beeps = "three beeps" if board.buzzer_kind == "active" else "three rising notes"
    view.say(f"Listen for {beeps}. If it is silent, check its wires to GP{board.buzzer} and GND.")
    for hz in _BEEPS_HZ:
        pico.call("checked_parts.sound", hz, _BEEP_MS)


def _check_controls(pico: RemoteFiles, board: Board, mounting: int, view: View) -> list[str]:
    view.begin("Controls")
    skipping = ", or until you type a key" if view.has_keyboard else ""
    view.say(f"Each step waits for {PATIENCE_MS // 1000} seconds{skipping}.")
    view.key_was_typed()  # one that was typed before now should skip nothing
    inputs = Inputs(pico, board, mounting, view)
    faulty = []
    if board.joystick:
        view.begin("Stick")
        if not check_stick(inputs, view):
            faulty.append("the stick")
    view.begin("Buttons")
    faulty += check_buttons(board, inputs, view)
    if view.has_keyboard:
        view.begin("Try them")
        view.say("Press anything, and wiggle the wires to find a loose one. Type a key to finish.")
        while not view.key_was_typed():
            inputs.read()
    return faulty
