"""Formats text and times for display."""


def printable(text: str) -> str:
    """Replace each control character with `?`. A terminal would obey it, and an SVG file cannot hold it."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def clock(ms: int) -> str:
    """Format a time as minutes, seconds and hundredths: 94250 ms is 1:34.25."""
    return f"{ms // 60_000}:{ms // 1000 % 60:02}.{ms // 10 % 100:02}"
