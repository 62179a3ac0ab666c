"""Recordings for tests."""

from pathlib import Path

SAMPLE = Path(__file__).parents[1] / "data" / "recording-format-1.txt"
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
