"""What the player sees and hears."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HOME = "welcome"  # the screen at the bottom of the stack


def load_class(module: str, name: str) -> "Any":
    """The class `ButtonTest` for the name "button_test". Loaded so, it costs nothing until it is used."""
    kind = "".join(word[0].upper() + word[1:] for word in name.split("_"))
    return getattr(__import__("picotris.ui." + module, None, None, [kind]), kind)
