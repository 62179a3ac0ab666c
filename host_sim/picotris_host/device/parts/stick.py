"""Checks where the stick rests, and asks for a push in each direction."""

from picotris.drivers.stick import is_off_centre
from picotris_host.device.doctor import stick_at_rest
from picotris_host.device.parts.inputs import Inputs
from picotris_host.device.parts.view import View

_DIRECTIONS = {"left": "left", "right": "right", "rotate": "up", "down": "down"}  # by the button each gives
_AXES = {"left": "x", "right": "x", "rotate": "y", "down": "y"}


def check_stick(inputs: Inputs, view: View) -> bool:
    """Return whether the stick works."""
    for line in stick_at_rest(*inputs.axes):
        view.say(line)
    if is_off_centre(*inputs.axes):
        return False
    works = True
    for button, direction in _DIRECTIONS.items():
        view.say(f"Push the stick {direction}.")
        inputs.wait_for(lambda: inputs.push)
        view.say(_verdict(button, inputs.push))
        works &= inputs.push == button
        inputs.wait_for(lambda: not inputs.push)
    return works


def _verdict(wanted: str, seen: str | None) -> str:
    direction, axis = _DIRECTIONS[wanted], _AXES[wanted]
    if seen == wanted:
        return f"{direction} works."
    if seen is None:
        return f"{direction} was not seen; check the wires from VRx and VRy, and the stick's 3V3 and GND."
    if _AXES[seen] == axis:
        cure = f'In the board file\'s JOYSTICK, change "{axis}" to "-{axis}", or back.'
    else:
        cure = "Swap the two pins in the board file's JOYSTICK, flash it, and check again."
    return f"{direction} reads as {_DIRECTIONS[seen]}. {cure}"
