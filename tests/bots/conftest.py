import re
import sys
import textwrap
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    """Loading a bot adds its folder to the path."""
    monkeypatch.setattr(sys, "path", sys.path.copy())


@pytest.fixture
def write_bot(tmp_path):
    def write(source, name="my_bot.py"):
        (tmp_path / name).write_text(textwrap.dedent(source).lstrip())
        return tmp_path / name

    return write


@pytest.fixture
def page():
    return (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


@pytest.fixture
def example_bot(page, write_bot):
    [source] = re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    return write_bot(source)
