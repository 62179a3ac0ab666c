"""How `picotris play` treats other keyboards and terminals."""

import pytest

WELCOME = "twice to play"
KITTY = 0b11111
NOTE = "no key release"


@pytest.mark.parametrize(
    ("kitty_flags", "keys"),
    [
        (KITTY, "\x1b[1089::99;5u"),
        (KITTY, "\x1b[1081::113u"),
        (KITTY, "\x1b[113::97u"),
        (0b1011, "\x1b[1089;5u"),
        (0, b"\xe9\xd0" + "й".encode()),
    ],
    ids=["Russian ctrl-c", "Russian q", "French q", "place untold", "plain text after bad bytes"],
)
def test_every_layout_has_a_way_out(launch, kitty_flags, keys):
    terminal = launch("play", kitty_flags=kitty_flags)
    terminal.wait_for(WELCOME)
    assert terminal.key_flags[-1] == kitty_flags & 0b1111
    terminal.send(keys)
    assert terminal.exit_status() == 0
    assert terminal.is_restored


@pytest.mark.parametrize(("kitty_flags", "is_said"), [(0, True), (0b1, True), (KITTY, False)])
def test_the_side_bar_says_when_releases_are_not_reported(launch, kitty_flags, is_said):
    terminal = launch("play", kitty_flags=kitty_flags)
    terminal.wait_for(WELCOME)
    assert (NOTE in terminal.text) == is_said
