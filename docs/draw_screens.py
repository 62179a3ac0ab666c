"""Draws every screen on one sheet: `python docs/draw_screens.py OUT.png SIZE...`."""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from picotris.board import Board
from picotris.config import check_board
from picotris.edition import CURRENT
from picotris.versus.game import DRAWN, LOST, WON
from picotris.versus.round import GARBAGE, HEIGHT, OUTCOME
from picotris_host.sim.pictures import picture_image
from picotris_host.sim.planned_play import follow_plan
from picotris_host.sim.simulator import Simulator

_SHEET_WIDTH = 1500
_CAPTION_HEIGHT = 20
_AT_REST_MS = 800  # by now a figure that needs the whole panel has it


def _screens(board: Board, folder: Path) -> Iterator[tuple[str, Simulator]]:
    well = "x".join(map(str, board.layout.well))
    records = {f"marathon {well}": [208_420, 294], f"sprint {well}": [35_600, 754_210]}
    (folder / "records.json").write_text(json.dumps({"version": 1, "records": records}))
    simulator = Simulator(board, folder, seed=4, edition="latest")

    def pages(captions: list[str], wait_ms: int = 0) -> Iterator[tuple[str, Simulator]]:
        for caption in captions:
            simulator.advance(wait_ms)
            yield caption, simulator
            simulator.tap("right")

    def open_item(name: str) -> None:
        while CURRENT.main_menu[simulator.app.screen.index].name != name:
            simulator.tap("right")
        simulator.tap("rotate")

    yield "welcome", simulator
    simulator.tap("rotate")
    yield from pages([item.name for item in CURRENT.main_menu])
    open_item("records")
    yield from pages(["208420", "294", "0:35.60", "12:34.21", "no record"], _AT_REST_MS)
    simulator.tap("down")
    open_item("settings")
    yield from pages([item.name.removesuffix("_ms") for item in CURRENT.settings_menu])
    simulator.tap("left", "rotate")
    yield "erase? no", simulator
    simulator.tap("down", "left", "left", "rotate", "right", "rotate", "down")
    open_item("help")
    yield from pages(["help"])
    simulator.tap("down")
    open_item("marathon")
    yield "countdown", simulator
    simulator.advance(2000)
    for _ in range(12):
        follow_plan(simulator.round, simulator.tap)
        simulator.advance(300)
    simulator.game.score = 20_842
    simulator.advance(1500)
    yield "play", simulator
    simulator.tap("start")
    yield from pages([item.name for item in CURRENT.pause_menu], _AT_REST_MS)
    paused = Simulator(board, folder, edition="latest")
    paused.tap("rotate")
    yield "continue", paused
    simulator.tap("left", "rotate")
    yield from pages(list(CURRENT.result_pages), _AT_REST_MS)
    simulator.tap("down")
    open_item("dig")
    simulator.advance(2000)
    yield "dig", simulator
    simulator.tap("start", "left", "rotate", "down")
    open_item("versus")
    yield "strength", simulator
    for caption, outcome in (("won", WON), ("lost", LOST), ("drawn", DRAWN)):
        simulator.tap("rotate")
        simulator.advance(2000)
        if outcome == WON:
            simulator.round.hear(GARBAGE + 2)
            simulator.tap("drop")
            simulator.round.hear(GARBAGE + 3)
            simulator.round.hear(HEIGHT + 6)
            simulator.advance(60)
            yield "3 wait", simulator
        simulator.round.hear(OUTCOME + outcome)
        simulator.advance(2100)
        yield caption, simulator
        simulator.tap("rotate")


def _pictures(size: str) -> list[tuple[str, Image.Image]]:
    with tempfile.TemporaryDirectory() as folder:
        screens = _screens(check_board({"SIZE": size}), Path(folder))
        return [(caption, picture_image(simulator.picture())) for caption, simulator in screens]


def draw_sheet(path: Path, sizes: list[str]) -> None:
    placed, top = [], 0
    for size in sizes:
        left = 0
        for caption, image in _pictures(size):
            small = image.resize((image.width * 4 // 7, image.height * 4 // 7), Image.Resampling.LANCZOS)
            if left + small.width > _SHEET_WIDTH:
                left, top = 0, top + small.height + _CAPTION_HEIGHT
            placed.append((caption, small, left, top))
            left += small.width + 6
        top += small.height + _CAPTION_HEIGHT
    sheet = Image.new("RGB", (_SHEET_WIDTH, top), "white")
    for caption, image, left, top in placed:
        sheet.paste(image, (left, top))
        middle = (left + image.width // 2, top + image.height + _CAPTION_HEIGHT // 2)
        ImageDraw.Draw(sheet).text(middle, caption, "black", ImageFont.load_default(12), anchor="mm")
    sheet.quantize(32).save(path, optimize=True)


if __name__ == "__main__":
    draw_sheet(Path(sys.argv[1]), sys.argv[2:])
