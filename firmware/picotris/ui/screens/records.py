"""The five best results, one mode to a page."""

from picotris.engine.modes import MODES
from picotris.ui import icons
from picotris.ui.screens.screen import Menu

_MODES = [mode for mode in MODES if mode.has_records]


class RecordPages(Menu):
    count = len(_MODES)

    def compose(self) -> None:
        card, mode = self.context.card, _MODES[self.index]
        card.begin(icons.MODES[mode.name]).add(mode.name.upper().encode())
        detail = card.detail()
        table = self.context.records.best(mode)
        if not table:
            detail.add(b"--")
        for index, result in enumerate(table):
            detail.add(b"  " if index else b"")
            detail.add(f"{index + 1}: ".encode())
            if mode.line_goal:
                detail.add_time(result)
            else:
                detail.add_number(result)
