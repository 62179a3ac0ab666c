"""Recordings for tests."""

from pathlib import Path

SAMPLE = Path(__file__).parents[1] / "data" / "recording-format-1.txt"
# What the sample's game came to when it was recorded. No release may change it.
SAMPLE_RESULT = {
    "mode": "marathon",
    "score": 4429,
    "level": 2,
    "lines": 12,
    "pieces": 40,
    "tetrises": 3,
    "time_ms": 16240,
    "over": True,
    "topped_out": True,
}
SHORTEST_HEAD = "picotris recording 1\nboard {}\nsettings {}\nseed 7\n"
