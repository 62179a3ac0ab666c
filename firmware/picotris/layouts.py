"""Where things stand on each size of panel. A size is one entry here, and the rest derives from it."""


class Layout:
    """`well` is the well's width and height, and `well_at` its top left corner on the panel.

    `hud` names the module in `ui/view/` that draws what surrounds the well. `card` has the top rows
    of a card's icon and of its label, where nothing pushes them up.
    """

    def __init__(
        self, well: "tuple[int, int]", well_at: "tuple[int, int]", hud: str, card: "tuple[int, int]"
    ) -> None:
        self.well = well
        self.well_left, self.well_top = well_at
        self.hud = hud
        self.card = card


LAYOUTS = {
    "8x8": Layout((8, 8), (0, 0), "bare_hud", (0, 8)),
    "8x16": Layout((8, 16), (0, 0), "bare_hud", (0, 9)),
    "8x24": Layout((8, 16), (0, 8), "strip_hud", (1, 10)),
    "8x32": Layout((8, 24), (0, 8), "strip_hud", (3, 14)),
    "16x16": Layout((10, 15), (1, 0), "side_hud", (0, 9)),
    "16x24": Layout((10, 20), (1, 3), "side_hud", (1, 10)),
    "16x32": Layout((10, 20), (1, 11), "tall_hud", (3, 14)),
}
