"""The settings menu. Rotate opens an item, left and right change it, and rotate or down closes it."""

from picotris.compat import const
from picotris.engine.controls import BACK, CONFIRM, sideways
from picotris.ui.drawing.canvas import read_pictures
from picotris.ui.screen import Menu

TEMPORARY = True

_OFF, _ON, _NO, _YES, _MUSIC, _AT_ONCE = read_pictures("""
.######. .######. #...# ......# ..#### ..#..
#......# ######## .#.#. .....#. ..#..# ..#..
#.#....# #####.## ..#.. #...#.. ..#..# #####
#......# ######## .#.#. .#.#... ###.## .###.
.######. .######. #...# ..#.... ###.## ..#..
""")
# Some values show as a picture. The key is the setting's name and that value.
_PICTURES = {
    ("sound", "off"): _OFF,
    ("sound", "music"): _MUSIC,
    ("sleep_minutes", 0): _OFF,
    ("soft_drop", 0): _AT_ONCE,
}
_ASK_FIRST = ("reset", "erase")
_BLINK_FRAMES = const(8)


class SettingsScreen(Menu):
    name = "settings"

    def enter(self, subject: None) -> None:
        has_buzzer = self.context.board.buzzer is not None
        items = self.context.edition.settings_menu
        self._items = tuple(item for item in items if has_buzzer or item.name != "sound")
        self._set_open(False)

    def compose(self) -> None:
        card = self.context.card
        self.item = item = self.choose_among(self._items)
        card.begin(item.icon, item.label)
        if self._is_open:
            card.skip_heading()
        if item.name in self.context.settings.values:
            self._show_value(item.name, self.context.settings.values[item.name])
        elif self._is_open:
            card.figure.add_picture(_YES if self._is_sure else _NO)

    def paint(self, frame: int) -> None:
        """The icon of an open item blinks."""
        self.context.card.draw(frame, not self._is_open or frame % _BLINK_FRAMES < 6)

    def confirm(self) -> None:
        item = self.item
        if item.name in self.context.settings.values or item.name in _ASK_FIRST:
            self._set_open(True)
        elif item.name == "setup":
            self.app.open(self.context.board.setup_screen)
        else:
            self.follow(item)

    def handle(self, pressed: int, held: int) -> None:
        name = self.item.name
        is_closing_chord = (
            self._is_open and self.context.edition.chord_goes_back and self.means_back(pressed, held)
        )
        if not self._is_open:
            super().handle(pressed, held)
        elif pressed & (CONFIRM | BACK):
            if self._is_sure and pressed & CONFIRM:
                (self.context.settings.reset if name == "reset" else self.context.storage.records.erase)()
            self._set_open(False)
        elif sideways(pressed):
            self._change(name, sideways(pressed))
            self.restart()
        if is_closing_chord:  # its two presses have cancelled out
            self._set_open(False)

    def _set_open(self, is_open: bool) -> None:
        self._is_open = is_open
        self._is_sure = False
        self.may_save = not is_open  # so the final choice is written, and not each step towards it
        self.restart()

    def _change(self, name: str, step: int) -> None:
        if name in _ASK_FIRST:
            self._is_sure = not self._is_sure
            return
        settings = self.context.settings
        choices = settings.choices(name)
        settings.choose(name, choices[(choices.index(settings.values[name]) + step) % len(choices)])

    def _show_value(self, name: str, value: "int | str") -> None:
        figure = self.context.card.figure
        if isinstance(value, bool):
            figure.add_picture(_ON if value else _OFF)
        elif (name, value) in _PICTURES:
            figure.add_picture(_PICTURES[name, value])
        elif isinstance(value, str):
            figure.add_words(b"FX")
        else:
            figure.add_number(value + 1 if name == "brightness" else value)
