"""The examples in docs/ run as they are written."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.kit.recordings import WALKS, released_keys

ROOT = Path(__file__).parents[1]


def examples(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def test_the_tests_in_the_simulators_page_pass(tmp_path):
    names = {}
    exec("\n".join(examples("simulator.md")), names)
    tests = [name for name in names if name.startswith("test_")]
    assert len(tests) == 3
    for name in tests:
        (tmp_path / name).mkdir()
        names[name](tmp_path / name)


@pytest.fixture(scope="module")
def run_grown(tmp_path_factory):
    """Runs Python on a copy of the firmware with the additions of docs/development.md, and two more."""
    folder = tmp_path_factory.mktemp("grown")
    package = shutil.copytree(ROOT / "firmware" / "picotris", folder / "picotris")
    mode, screen, item = examples("development.md")
    (folder / screen.splitlines()[0].removeprefix("# firmware/")).write_text(screen)
    edition = (package / "edition.py").read_text()
    for after, before, added in [
        ("main_menu=", "\n    ),", "\n" + mode + item),
        ("pause_menu=", "\n    ),", "\n" + item),
        ("", "17, 33, 50", "8, "),
    ]:
        place = edition.index(before, edition.index(after))
        edition = edition[:place] + added + edition[place:]
    (package / "edition.py").write_text(edition)

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])}
        return subprocess.check_output([sys.executable, *arguments], env=environment, cwd=folder, text=True)

    return run


TRY_THE_ADDITIONS = """
import sys
from pathlib import Path
from tests.kit.panels import open_item, pause_and_pick, pick, powered_up, says
from tests.kit.planned_play import play_piece

simulator = powered_up(Path(sys.argv[1]))
open_item(simulator, "about")
print(simulator.screen, says(simulator, "MADE AT HOME!"))
simulator.tap("down")
pick(simulator, "dash")
pause_and_pick(simulator, "about")
print(simulator.screen)
simulator.tap("down", "rotate")
while not simulator.game.over:
    play_piece(simulator)
simulator.advance(1000)
print(simulator.game.mode.name, simulator.game.lines // 4 * 4, simulator.round.place)
"""


START_THE_ADDED_MODE = """
import sys
from picotris_host.board_file import load_board
from picotris_host.sim.simulator import Simulator

simulator = Simulator(load_board("pico_8x32"), sys.argv[1])
simulator.start("dash")
simulator.tap("drop", "start", "left", "rotate")
print(simulator.game.mode.name, simulator.screen)
simulator = Simulator(load_board("pico_8x32"), sys.argv[1])
simulator.tap("rotate", "left", "rotate")
print(simulator.screen)
"""


def test_without_an_edition_the_menus_stay_as_released_and_start_takes_the_added_mode(run_grown, tmp_path):
    assert run_grown("-c", START_THE_ADDED_MODE, tmp_path).splitlines() == ["dash result", "versus"]
    assert list(tmp_path.glob("*.bad*")) == []


def test_a_mode_and_a_screen_take_one_registration_each(run_grown, tmp_path):
    assert run_grown("-c", TRY_THE_ADDITIONS, tmp_path).splitlines() == ["about True", "about", "dash 20 1"]


@pytest.mark.parametrize("walk", WALKS, ids=lambda path: path.stem)
def test_an_extra_mode_pause_item_and_choice_change_no_format_1_recording(run_grown, walk):
    printed = run_grown("-m", "picotris_host", "replay", walk, "--json")
    assert released_keys(printed) == json.loads(walk.with_suffix(".json").read_text())


WITHOUT_THE_FIRST_EDITION = """
import sys
from picotris.edition import CURRENT
from picotris_host import cli
from picotris_host.recordings import reading

reading.FIRST_EDITION = CURRENT
cli.main(["replay", sys.argv[1], "--json"])
"""


def test_they_would_change_one_but_for_the_first_edition(run_grown):
    printed = run_grown("-c", WITHOUT_THE_FIRST_EDITION, WALKS[1])
    assert released_keys(printed) != json.loads(WALKS[1].with_suffix(".json").read_text())
