"""Running the commands, and real mpremote, against an emulated Pico."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from picotris_host.cli import main
from picotris_host.emulator.bridge import serial_bridge


@contextmanager
def hidden(*packages):
    """Meanwhile, they cannot be imported."""
    with pytest.MonkeyPatch.context() as patch:
        for package in packages:
            patch.setitem(sys.modules, package, None)
        yield


def run_on(pico, *arguments):
    """The exit status of a `picotris` command whose port is this Pico's."""
    with serial_bridge(pico) as port:
        return main([*arguments, "--port", port])


def mpremote(pico, *arguments, cwd=None):
    with serial_bridge(pico) as port:
        command = [sys.executable, "-m", "mpremote", "connect", port, *arguments]
        result = subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, timeout=900)
    assert result.returncode == 0, result.stdout + result.stderr
