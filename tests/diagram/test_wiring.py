import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from picotris.config import CHAINS, SIZES, TURNS, Board
from picotris_host.board_file import load_board, shipped_boards
from picotris_host.cli import main
from picotris_host.diagram.wiring_picture import wiring_svg
from picotris_host.sim.panel import Panel

IMAGES = Path(__file__).parents[2] / "docs" / "img"

UNUSUAL = """
SIZE = "16x16"
TURN = 270
SCK = 10
MOSI = 11
CS = 0
BUTTONS = {"left": 1, "right": 22, "rotate": 26, "down": 28}
BUTTONS_TO = "3v3"
BUZZER = 16
"""


def labels(svg):
    texts = ElementTree.fromstring(svg).findall("{*}text")
    return [(text.text, int(text.get("x")), int(text.get("y"))) for text in texts]


def test_each_wire_is_listed_with_its_gpio_and_physical_pin(tmp_path, capsys):
    (tmp_path / "board.py").write_text(UNUSUAL)
    assert main(["wiring", "--board", str(tmp_path / "board.py")]) == 0
    assert re.sub(" +", " ", capsys.readouterr().out).splitlines() == [
        "Wire Pico Pin Other leg",
        "panel VCC VBUS 40",
        "panel GND GND 38",
        "panel DIN GP11 15",
        "panel CS GP0 1",
        "panel CLK GP10 14",
        "button left GP1 2 3V3, pin 36",
        "button right GP22 29 3V3, pin 36",
        "button rotate GP26 31 3V3, pin 36",
        "button down GP28 34 3V3, pin 36",
        "piezo GP16 21 GND, pin 38",
        "",
        "Seen from the LED side, the panel's input is at the top.",
        "Join the output of module 2 to the input of module 3, all five pins.",
    ]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("chain", CHAINS)
@pytest.mark.parametrize("turn", TURNS)
def test_modules_are_numbered_where_the_chain_puts_them(size, chain, turn):
    board = Board({"SIZE": size, "CHAIN": chain, "TURN": turn})
    numbers = [label for label in labels(wiring_svg(board, "")) if label[0].isdigit() and label[1] > 800]
    drawn = [
        int(number) for number, _, _ in sorted(numbers, key=lambda label: ((label[2] - 378) // 84, label[1]))
    ]
    leds = Panel.of(board).leds
    corners = [(x, y) for y in range(0, board.height, 8) for x in range(0, board.width, 8)]
    assert drawn == [board.modules - leds[corner][0] for corner in corners]


def test_a_board_without_a_piezo_shows_none():
    assert b"piezo" not in wiring_svg(Board({"BUZZER": None}), "")


def test_a_files_name_stays_text_in_the_picture():
    svg = wiring_svg(Board({}), '<b a="1">&amp;\x01\udcff.py')
    assert labels(svg)[0][0] == 'Picotris wiring: <b a="1">&amp;??.py'


def test_the_board_file_is_not_overwritten_by_its_picture(tmp_path):
    path = tmp_path / "board.py"
    path.write_text(UNUSUAL)
    assert main(["wiring", "--board", str(path), "--svg", str(path)]) == 1
    assert path.read_text() == UNUSUAL


@pytest.mark.parametrize("name", shipped_boards())
def test_the_pictures_in_the_guide_are_current(name):
    path = IMAGES / f"wiring_{name}.svg"
    cure = f"run: picotris wiring --board {name} --svg docs/img/{path.name}"
    assert path.read_text() == wiring_svg(load_board(name), name).decode(), cure
