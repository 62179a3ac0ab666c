"""The icons that only a board with a link loads: two panels, and the wire between them."""

from picotris.ui.drawing.canvas import read_pictures

TEMPORARY = True

JOINED, APART = read_pictures("""
###..### ###..###
#.#..#.# #.#..#.#
###..### ###..###
.#....#. ........
.#....#. ..#..#..
.#....#. ...##...
.######. ..#..#..
""")
