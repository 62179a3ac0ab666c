import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def micropython(tmp_path):
    """Runs code on MicroPython's Unix port, which compiles viper, and returns what it printed."""
    program = shutil.which("micropython")
    if not program:
        pytest.skip("no `micropython` on PATH; get it with `conda install -c conda-forge micropython`")

    def run(code):
        script = tmp_path / "script.py"
        script.write_text(code)
        search_path = f"{ROOT / 'firmware'}:{ROOT / 'tests' / 'kit'}"
        environment = os.environ | {"MICROPYPATH": search_path}
        command = [program, "-X", "heapsize=16M", script]
        result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=600)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run
