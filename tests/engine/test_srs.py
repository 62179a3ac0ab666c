import json
from pathlib import Path

from picotris.engine.piece import NO_TURN
from tests.kit.games import new_game, piece_cells, set_piece

CASES = Path(__file__).parents[1] / "data" / "srs.jsonl"


def outcome(case):
    game = new_game(" ".join(case["board"]))
    start = {tuple(cell) for cell in case["cells"]}
    set_piece(game, start, case["piece"], case["state"])
    if not game.rotate({"cw": 1, "ccw": -1}[case["turn"]]):
        assert (piece_cells(game), game.piece.turn, game._kick) == (start, case["state"], NO_TURN)
        return None, None, "none"
    result = {"state": game.piece.turn, "cells": sorted(list(cell) for cell in piece_cells(game))}
    spin = game.rules.spin(game.piece, game._kick) if game.piece.y == game.landing_y else 0
    return result, game._kick, ("none", "mini", "full")[spin]


def expected(case):
    result = case["result"] and {**case["result"], "cells": sorted(case["result"]["cells"])}
    return result, case["kick"], case["spin"]


def test_srs_turns_give_the_cells_state_kick_and_spin_of_two_other_implementations():
    cases = [json.loads(line) for line in CASES.read_text().splitlines() if line.strip()]
    assert cases
    assert {case["id"]: outcome(case) for case in cases} == {case["id"]: expected(case) for case in cases}
