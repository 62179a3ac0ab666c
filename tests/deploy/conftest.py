import pytest

from picotris_host.deploy import build, discovery
from picotris_host.resources import package_folder

SMALL_GAME = {
    "__init__.py": "__version__ = '0.0.1'\n",
    "pico.py": (
        "import time, board\n"
        "from picotris.ui import menu\n"
        "def run():\n"
        "    while True:\n"
        "        print(menu.WORD, board.SIZE)\n"
        "        time.sleep_ms(100)\n"
    ),
    "ui/__init__.py": "",
    "ui/menu.py": "WORD = 'playing'\n",
}


@pytest.fixture
def small_game(tmp_path, monkeypatch):
    """Has builds take a few tiny modules, which flash in a moment, from the folder returned."""
    folder = tmp_path / "small_game"
    for name, code in SMALL_GAME.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(code.encode())
    monkeypatch.setattr(
        build, "package_folder", lambda package: folder if package == "picotris" else package_folder(package)
    )
    return folder


@pytest.fixture(autouse=True)
def usb_ports(monkeypatch):
    """The list of serial ports that discovery sees, in place of this computer's."""
    ports = []
    monkeypatch.setattr(discovery, "comports", lambda: ports)
    return ports


@pytest.fixture(autouse=True)
def drives(tmp_path, monkeypatch):
    """The folder in which discovery looks for drives, in place of this computer's."""
    folder = tmp_path / "drives"
    monkeypatch.setattr(discovery, "mount_points", lambda platform, root: sorted(folder.glob("*")))
    return folder


@pytest.fixture
def bootsel_drive(drives):
    def mount(board_id="RPI-RP2", folder=None):
        folder = folder or drives / board_id
        folder.mkdir(parents=True)
        (folder / "INFO_UF2.TXT").write_text(
            f"UF2 Bootloader v3.0\nModel: Raspberry Pi\nBoard-ID: {board_id}\n"
        )
        return folder

    return mount
