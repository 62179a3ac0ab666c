"""The frame in memory, and the text and pictures that go on it."""

from picotris.ui.drawing.icon_sheet import Icons as Icons
