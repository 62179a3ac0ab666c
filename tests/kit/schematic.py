"""Reads a wiring picture as a builder would: by following its lines from label to label."""

import itertools
from xml.etree import ElementTree

_CONNECTORS = ("Panel input", "Separate supply", "Stick", "Other Picotris")
_CONNECTORS_FROM_X = 700
_PAD = "#e8c15a"


def labels(svg):
    texts = ElementTree.fromstring(svg).findall("{*}text")
    return [(text.text, int(text.get("x")), int(text.get("y"))) for text in texts]


def lines(svg, only=""):
    """The points of each line. `only` is a predicate of XPath."""
    return [
        [tuple(map(int, point.split(","))) for point in line.get("points").split()]
        for line in ElementTree.fromstring(svg).findall("{*}polyline" + only)
    ]


def nets(svg):
    """The sets of pads that wires join. A wire joins whatever one of its ends lies on."""
    groups = []
    for wire in lines(svg):
        touched = [group for group in groups if any(_meet(wire, other) for other in group)]
        groups = [group for group in groups if group not in touched] + [[wire, *itertools.chain(*touched)]]
    pads = _pads(ElementTree.fromstring(svg), labels(svg))
    found = [{name for at, name in pads.items() if any(_on(at, wire) for wire in group)} for group in groups]
    return [net for net in found if net]


def _pads(root, texts):
    """On a Pico a pad goes by its number, on another board by its name, and else by caption and label."""
    pads = {}
    for disc in root.findall(f"{{*}}circle[@fill='{_PAD}']"):
        x, y = int(disc.get("cx")), int(disc.get("cy"))
        name, _, _ = min(texts, key=lambda label: abs(label[1] - x) + abs(label[2] - y))
        above = [(top, words) for words, _, top in texts if words in _CONNECTORS and top < y]
        pads[x, y] = f"pin {name}" if x < _CONNECTORS_FROM_X else f"{max(above)[1].split()[0]} {name}"
    return pads


def _meet(one, other):
    return any(_on(a[end], b) for a, b in ((one, other), (other, one)) for end in (0, -1))


def _on(point, wire):
    return any(
        all(min(a, b) <= at <= max(a, b) for at, a, b in zip(point, start, end, strict=True))
        for start, end in itertools.pairwise(wire)
    )
