"""The HUD of 8x8 and 8x16 is empty, since the well fills the panel."""

from picotris.ui.view.hud import Hud


class BareHud(Hud):
    _gauge_steps = 0

    def tick(self) -> bool:
        return False

    def draw(self) -> None:
        pass
