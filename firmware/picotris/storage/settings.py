"""The player's choices, and what the firmware has learnt about the build. Defaults are not stored."""

from picotris.compat import const
from picotris.engine.controls import BUTTON_NAMES, mask_of
from picotris.storage.files import JsonFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from picotris.board import Board
    from picotris.menus import Edition
    from picotris.storage.files import Content

SETTINGS_FILE = "settings.json"
_SET_UP_KEYS = const(("wiring", "leds", "stick", "other_wirings", "other_leds", "other_sticks"))


def allowed_in(edition: "Edition") -> "dict[str, Sequence[Any]]":
    allowed = {name: setting.allowed for name, setting in edition.settings.items()}
    allowed["mode"] = tuple(edition.modes)
    return allowed


def defaults_of(edition: "Edition", board: "Board", buttons: int) -> "dict[str, Any]":
    """`buttons` is the mask of those that the player has."""
    defaults: "dict[str, Any]" = {"mode": edition.main_menu[0].name}
    for name, setting in edition.settings.items():
        defaults[name] = not buttons & setting.stands_in_for if setting.stands_in_for else setting.default
    defaults["brightness"] = min(defaults["brightness"], board.max_intensity)
    if board.tune and board.buzzer_kind != "active":  # whoever gives a board a tune wants to hear it
        defaults["sound"] = "music"
    return defaults


def valid_settings(content: "Content", dropped: "list[str]", edition: "Edition") -> "Content":
    """Drop the values that are not allowed. An unknown key stays, since another release may know it."""
    allowed = allowed_in(edition)
    kept = {}
    for name, value in content.items():
        if name in _SET_UP_KEYS:
            from picotris.storage.set_ups import usable_part

            if (usable := usable_part(name, value)) is not None:
                kept[name] = usable
        elif name == "pressed":
            kept[name] = [each for each in value if each in BUTTON_NAMES] if isinstance(value, list) else []
        elif name in allowed:
            if value == "off" and allowed[name][0] is False:  # as the menu words it
                value = False
            if type(value) is type(allowed[name][0]) and value in allowed[name]:
                kept[name] = value
        elif name == name.lower():
            kept[name] = value
        if name not in kept or kept[name] != value:
            dropped.append(name)
    return kept


class Settings:
    """Read the public fields, and change them through the methods.

    One board file serves three, four or eight buttons. So a button that the file lists counts as missing
    until it is first pressed, and until then its stand-in works, such as two taps of `down` for `drop`.
    """

    def __init__(self, folder: str, board: "Board", edition: "Edition") -> None:
        self._board = board
        self._edition = edition
        self.file = JsonFile(
            folder + "/" + SETTINGS_FILE, lambda content, dropped: valid_settings(content, dropped, edition)
        )
        content = self.file.load()
        self.wiring, self.stick_mounting = board.wiring, 0
        if any(key in content for key in _SET_UP_KEYS):
            from picotris.storage.set_ups import stored_mounting, wiring_in

            self.wiring, self.stick_mounting = wiring_in(content, board), stored_mounting(content, board)

        self._pressed = mask_of(content.get("pressed", ()))
        # The masks of the buttons that may not be wired, and of those that count as there.
        self.untried = board.optional_buttons & ~self._pressed if edition.learns_buttons else 0
        self.buttons = mask_of(board.controls) & ~self.untried

        defaults = defaults_of(edition, board, self.buttons)
        self.values = {name: content.get(name, default) for name, default in defaults.items()}
        self.values["brightness"] = min(self.values["brightness"], board.max_intensity)
        if board.buzzer_kind == "active" and self.values["sound"] == "music":
            self.values["sound"] = "effects"
        # The stand-ins that the player has neither turned on nor off, and that so follow the buttons.
        self._stand_ins = [each for each in edition.settings.values() if each.stands_in_for]
        self._stand_ins = [each for each in self._stand_ins if each.name not in content]
        self._changes: "dict[str, Any]" = {}  # None stands for the default
        self.unsaved = False

    def choices(self, name: str) -> "Sequence[Any]":
        """What the menu offers, and a value from the file that lies in between."""
        choices = self._edition.settings[name].choices
        if name == "brightness":
            return choices[: self._board.max_intensity + 1]
        if name == "sound" and self._board.buzzer_kind == "active":  # it has one pitch, so no music
            return choices[:-1]
        return choices if self.values[name] in choices else sorted(list(choices) + [self.values[name]])

    def choose(self, name: str, value: object) -> None:
        if value != self.values[name]:
            self.values[name] = value
            self._stand_ins = [each for each in self._stand_ins if each.name != name]
            self.store(name, value)

    def store(self, key: str, value: object) -> None:
        """Have the next save write this. A set-up must also set `wiring` or `stick_mounting` itself."""
        self._changes[key] = value
        self.unsaved = True

    def note_pressed(self, buttons: int) -> None:
        """These buttons have turned out to be wired. This can happen in a game, so it allocates nothing."""
        self._pressed |= buttons
        self.count_as_there(buttons)
        self.unsaved = True

    def count_as_there(self, buttons: int) -> None:
        """End the stand-ins of these buttons, without storing that."""
        self.buttons |= buttons & self.untried
        self.untried &= ~buttons
        for each in self._stand_ins:
            self.values[each.name] = not self.buttons & each.stands_in_for

    def reset(self) -> None:
        """Back to the defaults. The set-ups stay, or the panel could become unreadable."""
        self.values.update(defaults_of(self._edition, self._board, self.buttons))
        self._stand_ins = [each for each in self._edition.settings.values() if each.stands_in_for]
        for name in self.values:
            self.store(name, None)

    def save(self) -> bool:
        if self.file.update(self._with_unsaved) is not None:
            self._changes, self.unsaved = {}, False
        return not self.unsaved

    def _with_unsaved(self, content: "Content") -> "Content":
        edition = self._edition
        defaults = defaults_of(edition, self._board, self.buttons)
        for name, value in self._changes.items():
            # A stand-in that the player chose is stored even if it is the default, since that may change.
            is_stand_in = name in edition.settings and edition.settings[name].stands_in_for
            if name in _SET_UP_KEYS:
                from picotris.storage.set_ups import store

                store(content, name, value, self._board)
            elif value is None or (value == defaults[name] and not is_stand_in):
                content.pop(name, None)
            else:
                content[name] = value
        if pressed := self._pressed | mask_of(content.get("pressed", ())):
            content["pressed"] = [name for bit, name in enumerate(BUTTON_NAMES) if pressed >> bit & 1]
        return content
