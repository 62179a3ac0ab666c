"""Writes package.json, the list of files for `mpremote mip install`: python -m tests.kit.package_json"""

import json
from pathlib import Path

from picotris import __version__
from picotris.config import check_board
from picotris_host.bundle.build import device_files

PATH = Path(__file__).parents[2] / "package.json"


def current_text():
    # Without board.py, so that an update keeps the user's.
    names = [name for name in device_files(check_board({}), compiled=False) if name != "board.py"]
    urls = ",\n".join(f"    {json.dumps([name, f'firmware/{name}'])}" for name in names)
    return f'{{\n  "version": "{__version__}",\n  "urls": [\n{urls}\n  ]\n}}\n'


if __name__ == "__main__":
    PATH.write_text(current_text())
