"""Recordings for tests."""

import json
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "data" / "released"
WALKS = [RELEASED / f"walk-0{number}.txt" for number in range(6)]
SECOND_RELEASE = RELEASED / "de8b81e"
SAMPLE = Path(__file__).parents[1] / "data" / "recording-format-1.txt"
SAMPLE_2 = SAMPLE.with_name("recording-format-2.txt")  # the same game
# What the sample's game came to when it was recorded. No release may change it.
SAMPLE_RESULT = {
    "mode": "marathon",
    "score": 4125,
    "level": 2,
    "lines": 13,
    "pieces": 52,
    "tetrises": 1,
    "time_ms": 21740,
    "over": True,
    "topped_out": True,
}
SHORTEST_HEAD = "picotris recording 1\nboard {}\nsettings {}\nseed 7\n"


def released_game(game):
    return {key: game[key] for key in SAMPLE_RESULT}


def released_keys(printed):
    """What `replay --json` printed, without any key that later releases added."""
    result = json.loads(printed)
    games = [released_game(game) for game in result["games"]]
    keys = ("size", "seed", "duration_ms", "cut_short", *SAMPLE_RESULT)
    return {key: result[key] for key in keys} | {"games": games}
