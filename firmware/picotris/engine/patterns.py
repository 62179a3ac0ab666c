"""The pieces as they look. This is kept apart from `shapes.py`, so that a Pico need not keep this text."""

TEMPORARY = True

# A column for each piece, and a block of rows for each quarter turn clockwise.
_PATTERNS = """
.... #... ..#. .##. .##. .#.. ##..
#### ###. ###. .##. ##.. ###. .##.
.... .... .... .... .... .... ....
.... .... .... .... .... .... ....

..#. .##. .#.. .##. .#.. .#.. ..#.
..#. .#.. .#.. .##. .##. .##. .##.
..#. .#.. .##. .... ..#. .#.. .#..
..#. .... .... .... .... .... ....

.... .... .... .##. .... .... ....
.... ###. ###. .##. .##. ###. ##..
#### ..#. #... .... ##.. .#.. .##.
.... .... .... .... .... .... ....

.#.. .#.. ##.. .##. #... .#.. .#..
.#.. .#.. .#.. .##. ##.. ##.. ##..
.#.. ##.. .#.. .... .#.. .#.. #...
.#.. .... .... .... .... .... ....
"""


def _read_shapes() -> "tuple[int, ...]":
    rows = _PATTERNS.encode().split()
    shapes = []
    for kind in range(7):
        for turn in range(4):
            first = 28 * turn + kind
            cells = rows[first] + rows[first + 7] + rows[first + 14] + rows[first + 21]
            shape, cell = 0, -1
            for _ in range(4):
                cell = cells.index(b"#", cell + 1)
                shape |= 1 << cell
            shapes.append(shape)
    return tuple(shapes)


# Indexed by 4 * kind + turn.
SHAPES = _read_shapes()
