import re
from pathlib import Path

import pytest

from picotris.config import CHAINS, SIZES, TURNS, Board
from picotris_host.board_file import load_board, shipped_boards
from picotris_host.cli import main
from picotris_host.diagram.wiring_picture import wiring_svg
from picotris_host.sim.panel import Panel
from tests.kit.schematic import labels, nets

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


def table(tmp_path, capsys, text):
    (tmp_path / "board.py").write_text(text)
    assert main(["wiring", "--board", str(tmp_path / "board.py")]) == 0
    return re.sub(" +", " ", capsys.readouterr().out).splitlines()


def test_each_wire_is_listed_with_its_gpio_and_physical_pin(tmp_path, capsys):
    assert table(tmp_path, capsys, UNUSUAL) == [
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


def test_the_table_takes_the_panels_power_from_vbus_only_as_far_as_usb_gives_it(tmp_path, capsys):
    usb, separate = (table(tmp_path, capsys, f"SUPPLY_MA = {rating}") for rating in (500, 501))
    assert [line for line in usb if line not in separate] == ["panel VCC VBUS 40"]
    assert [line for line in separate if line not in usb] == [
        "panel VCC none: to the supply's +5 V",
        "supply GND GND 38",
        "SUPPLY_MA = 501 is more than USB's 500 mA, so the panel needs a separate 5 V supply.",
        "Join that supply's GND to the panel's and the Pico's, but keep its +5 V off the Pico and VBUS.",
    ]


def test_the_picture_feeds_the_panel_from_vbus_within_usbs_limit():
    assert {"pin 40", "Panel VCC"} in nets(wiring_svg(Board({"SUPPLY_MA": 500}), ""))


def test_the_picture_feeds_the_panel_from_a_separate_supply_with_a_common_ground():
    drawn = nets(wiring_svg(Board({"SUPPLY_MA": 2000}), ""))
    assert {"Separate +5 V", "Panel VCC"} in drawn
    assert {"Separate GND", "Panel GND", "pin 38"} in drawn
    assert not any("pin 40" in net for net in drawn)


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
