import pytest

from picotris_host.deploy.download import official_micropython
from picotris_host.errors import UserError


@pytest.fixture(scope="session")
def micropython_image():
    """The path of the official image, which every test on the emulated Pico needs."""
    try:
        return official_micropython()
    except UserError as error:
        pytest.skip(f"the emulated Pico needs MicroPython: {error}")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Keeps every test away from the user's own settings and records."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("PICOTRIS_DATA", str(folder))
    return folder
