"""Plain words for the items of the menus, which the panel has to abbreviate.

An item that is not listed here, such as one that a user has added, is described from its own fields.
"""

from picotris.game.modes import Mode
from picotris.menus import Item, Setting

# By an item's name: what to call it, and what it does. The pause menu has room for one line of that.
_ITEMS = {
    "records": ("Records", "See the best results of each mode on this panel."),
    "settings": ("Settings", "Change handling and light."),
    "help": ("Help", "See how to pause and drop."),
    "back": ("Back", "Leave this menu."),
    "resume": ("Play on", "Go back to the game."),
    "restart": ("New game", "End this one, and restart."),
    "quit": ("End game", "End it, and see the result."),
    "leave": ("Save and go to menu", "The game will wait for you."),
    "start_level": ("Level at start", "Marathon begins at this level. A higher one is faster."),
    "ghost": ("Ghost", "Shows where the piece will land."),
    "countdown": ("Countdown", "Counts 3, 2, 1 before a game and after a pause."),
    "repeat_delay_ms": (
        "Delay before repeat (DAS)",
        "How long you hold left or right before the piece slides.",
    ),
    "repeat_rate_ms": ("Rate of repeat (ARR)", "The time between two steps of a sliding piece."),
    "soft_drop": ("Soft drop speed", "How much faster the piece falls while you hold down."),
    "double_tap": ("Double-tap drop", "Two quick taps of down drop the piece."),
    "sound": ("Sound", "What a Pico's buzzer plays. The simulator is silent."),
    "brightness": ("Brightness", "How bright a real panel is. This picture stays the same."),
    "sleep_minutes": ("Sleep", "The panel goes dark when it is left alone for this long."),
    "tools": ("Tools", "Set up the panel, test the buttons, reset or erase."),
    "setup": ("Panel set-up", "Put a scrambled or mirrored picture right."),
    "button_test": ("Button test", "See which buttons are wired."),
    "reset": ("Reset settings", "Put every setting back to its default. Records stay."),
    "erase": ("Erase records", "Erase the records for this size of well."),
}
_MODES = {
    "zen": "Play at leisure. It never speeds up, and never ends.",
    "classic": "The old rules: no hold, no ghost, and no wall kicks.",
    "dig": "Dig through {lines} rows of garbage as fast as you can.",
    "versus": "Play against the Pico. Your clears send it garbage.",
}
_ZERO_MEANS = {"soft_drop": "at once", "repeat_rate_ms": "at once", "sleep_minutes": "never"}
_UNITS = {"soft_drop": " times", "repeat_delay_ms": " ms", "repeat_rate_ms": " ms", "sleep_minutes": " min"}


def in_words(name: str) -> str:
    """A name such as `button_test` as "Button test"."""
    return name.replace("_", " ").capitalize()


def item_title(item: Item) -> str:
    if item.mode:
        return in_words(item.name)
    return _ITEMS[item.name][0] if item.name in _ITEMS else in_words(item.label.decode())


def item_purpose(item: Item) -> str:
    if item.mode:
        return _mode_purpose(item.mode)
    if item.name in _ITEMS:
        return _ITEMS[item.name][1]
    return "Open it to change its value." if isinstance(item, Setting) else "Opens a screen of its own."


def value_text(name: str, value: object) -> str:
    """The value of the setting with this name."""
    if isinstance(value, bool):
        return "on" if value else "off"
    if name == "brightness" and isinstance(value, int):
        return str(value + 1)  # the panel counts the steps from 1 too
    if value == 0 and name in _ZERO_MEANS:
        return _ZERO_MEANS[name]
    return f"{value}{_UNITS.get(name, '')}"


def _mode_purpose(mode: Mode) -> str:
    if mode.name in _MODES:
        return _MODES[mode.name].format(lines=mode.line_goal)
    if mode.line_goal:
        return f"Clear {mode.line_goal} lines as fast as you can."
    if mode.time_limit_ms:
        return f"Score all you can in {mode.time_limit_ms / 1000:g} seconds."
    if mode.empties_full_well:
        return "Play for as long as you like."
    return "Score all you can before the well is full."
