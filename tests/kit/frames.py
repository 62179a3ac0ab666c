"""Viper checks no bounds, so a pixel outside the frame would land in someone else's memory."""

from picotris.ui.drawing import canvas
from picotris.ui.view import game_view


class CheckedRows:
    """CPython refuses an index that is too large, but not a negative one, nor a pixel right of the panel."""

    def __init__(self, buffer, width):
        self._rows = memoryview(buffer).cast("H")
        self._width = width

    def __getitem__(self, y):
        assert y >= 0
        return self._rows[y]

    def __setitem__(self, y, row):
        assert y >= 0 and 0 <= row < 1 << self._width
        self._rows[y] = row


def refuse_pixels_outside(monkeypatch, size):
    for module in (canvas, game_view):
        monkeypatch.setattr(module, "ptr16", lambda buffer: CheckedRows(buffer, int(size.partition("x")[0])))
