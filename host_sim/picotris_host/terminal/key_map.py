"""Which keys press which button, and how a key is written for the player."""

from dataclasses import dataclass

from picotris_host.terminal.keys import SIGN_NAMES

_SIGNS = {name: sign for sign, name in SIGN_NAMES.items()} | {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "space": "Space",
    "pgup": "PgUp",
    "pgdown": "PgDn",
}


@dataclass(frozen=True)
class KeyMap:
    """`buttons` lists the keys of each button, named as in `KeyEvent`.

    The `chosen` keys are those that the player's own file names. They go by what they type, while the
    others go by their place on the keyboard.
    """

    buttons: dict[str, tuple[str, ...]]
    chosen: frozenset[str] = frozenset()

    def first_sign(self, button: str) -> str:
        return sign_of(self.buttons[button][0])


def sign_of(key: str) -> str:
    """A key as the side bar shows it, such as `a`, `←` or `Enter`."""
    return _SIGNS.get(key) or (key.capitalize() if len(key) > 1 else key)


DEFAULT_KEYS = KeyMap(
    {
        "left": ("left", "a", "4"),
        "right": ("right", "d", "6"),
        "rotate": ("up", "w", "8"),
        "down": ("down", "s", "5"),
        "drop": ("space", "x", "2"),
        "hold": ("c",),
        "rotate_back": ("z",),
        "start": ("enter", "p"),
    }
)
# In most other games of this kind `x` turns the piece, so a player of those would drop it by mistake.
GUIDELINE_KEYS = KeyMap(DEFAULT_KEYS.buttons | {"rotate": ("up", "x", "w", "8"), "drop": ("space",)})
