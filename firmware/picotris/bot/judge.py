"""Rates a placement by what the stack would look like afterwards: its holes, its wells, its rough edges.

The eight features and their weights are those of BCTS, the player by Thiery and Scherrer.
"""

from picotris.compat import const, micropython, ptr8, ptr16
from picotris.engine.field import FULL_ROW, WALL_BITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picotris.engine.field import Field

# Ratings are the published weights times this, which makes them whole numbers.
POINT = const(200)

_HALF_ROW_OF_LANDING_HEIGHT = const(-1263)
_ERODED_CELL = const(1320)
_ROW_TRANSITION = const(-1844)
_COLUMN_TRANSITION = const(-3954)
_HOLE = const(-2616)
_WELL_CELL = const(-2098)
_CELL_ABOVE_HOLE = const(-322)
_ROW_WITH_HOLES = const(-4808)


class Judge:
    """Rates placements on a field. Call `survey` whenever the stack has changed."""

    def __init__(self, field: "Field") -> None:
        self._field = field
        self._columns = (1 << field.width) - 1
        # The stack as it would be, from its top row down, without its full rows.
        self._stack = bytearray(len(field.rows))
        self._wells = bytearray(len(field.rows))
        self.lines = 0  # how many lines the placement last rated would clear
        self.height = 0  # how high it would leave the stack
        self.survey(0)

    def survey(self, filled_columns: int) -> None:
        """From now on, rate as if `filled_columns` (bit x is column x) were full to the top."""
        self._top = self._field.top()
        self._filled_columns = filled_columns

    @micropython.viper
    def rate(self, shape: int, x: int, y: int) -> int:
        """The rating of a shape that rests at (x, y); higher is better."""
        rows = ptr16(self._field.rows)
        stack = ptr16(self._stack)
        set_bits = ptr8(_SET_BITS)
        floor = int(self._field.floor)
        full_row = int(FULL_ROW)
        shift = x + int(WALL_BITS)
        while shape & 15 == 0:
            shape >>= 4
            y += 1
        source = int(self._top)
        if y < source:
            source = y
        height = lines = eroded = piece_rows = 0
        while source < floor:
            row = rows[source]
            if shape and source >= y:
                row |= (shape & 15) << shift
                if row == full_row:
                    lines += 1
                    eroded += set_bits[shape & 15]
                shape >>= 4
                piece_rows += 1
            if row != full_row:
                stack[height + 0] = row  # see `compat.ptr16`
                height += 1
            source += 1
        self.lines = lines
        self.height = height
        rating = _HALF_ROW_OF_LANDING_HEIGHT * (2 * (floor - y) - piece_rows) + _ERODED_CELL * lines * eroded
        # Ignore the bottom rows that are full except for the column that is kept free for the I.
        filled = int(self._filled_columns) << int(WALL_BITS)
        while height > 0 and stack[height - 1] | filled == full_row:
            height -= 1
            rating -= 2 * _ROW_TRANSITION
        return rating + int(self._rate_stack(height))

    @micropython.viper
    def _rate_stack(self, height: int) -> int:
        set_bits = ptr8(_SET_BITS)
        stack = ptr16(self._stack)
        wells = ptr16(self._wells)
        wall = int(WALL_BITS)
        columns = int(self._columns)
        filled = int(self._filled_columns)
        above = filled
        cover = rating = lowest_hole = 0
        for y in range(height):
            walled = stack[y] | filled << wall
            row = walled >> wall & columns
            gaps = row ^ columns
            edges = (walled ^ walled >> 1) >> wall - 1  # bit 0 is the one at the left wall
            # Even an empty row has two transitions. Leaving those out lets us skip the rows above the stack.
            rating += _ROW_TRANSITION * ((edges & 1) + set_bits[edges >> 1 & columns] - 2)
            rating += _COLUMN_TRANSITION * set_bits[row ^ above]
            if cover & gaps:
                rating += _HOLE * set_bits[cover & gaps] + _ROW_WITH_HOLES
                lowest_hole = y
            # A well cell counts once for itself and once for each well cell straight above it.
            well = gaps & walled >> wall - 1 & walled >> wall + 1
            wells[y + 0] = well
            higher = y
            while well:
                rating += _WELL_CELL * set_bits[well]
                if higher == 0:
                    break
                higher -= 1
                well &= wells[higher]
            cover |= row
            above = row
        rating += _COLUMN_TRANSITION * set_bits[above ^ columns]
        gaps = 0
        while lowest_hole >= 0:
            row = (stack[lowest_hole] >> wall | filled) & columns
            rating += _CELL_ABOVE_HOLE * set_bits[row & gaps]
            gaps |= row ^ columns
            lowest_hole -= 1
        return rating


@micropython.viper
def _count_bits(table: ptr8, size: int) -> object:
    for value in range(1, size):
        table[value] = table[value >> 1] + (value & 1)


# How many bits are set in each possible row. It is made once, since a busy heap may lack 1 kB in one piece.
_SET_BITS = bytearray(1 << 10)
_count_bits(_SET_BITS, len(_SET_BITS))
