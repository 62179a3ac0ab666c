"""The link to a second Picotris. docs/link.md describes it, and only a board with `LINK` loads it."""

from picotris.compat import const

BAUD = const(115_200)
