import pytest

from picotris.ui.drawing import icons
from picotris.ui.drawing.text import Text
from tests.kit.sheets import FONT, ICONS


@pytest.mark.parametrize("letter", FONT)
def test_each_letter_has_the_glyph_on_the_sheet(letter):
    text = Text(8)
    text.add(letter.encode())
    assert text.columns[: text.width] == FONT[letter]


def test_each_icon_is_the_one_on_the_sheet():
    assert {name.lower(): icon for name, icon in vars(icons).items() if isinstance(icon, bytearray)} == ICONS
