"""The font and the icons as tests/data draws them, each as one byte a column with the top pixel in bit 0."""

from pathlib import Path


def columns(picture):
    rows = picture.split()
    return bytes(sum((row[x] == "#") << y for y, row in enumerate(rows)) for x in range(len(rows[0])))


def _read(name):
    blocks = (Path(__file__).parents[1] / "data" / name).read_text().strip().split("\n\n")
    pictures = [zip(*map(str.split, block.splitlines()), strict=True) for block in blocks]
    return {label: columns(" ".join(rows)) for block in pictures for label, *rows in block}


FONT = {" " if label == "space" else label: glyph for label, glyph in _read("font.txt").items()}
ICONS = _read("icons.txt")


def spelt(words):
    return b"\0".join(FONT[letter] for letter in words)
