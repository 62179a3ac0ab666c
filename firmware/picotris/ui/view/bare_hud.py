"""The HUD of 8x8, 8x16 and 10x20 is empty, since the well fills the panel."""

from picotris.ui.view.hud import Hud


class BareHud(Hud):
    _gauge_steps = 0

    def tick(self) -> bool:
        return False

    def draw(self) -> None:
        pass
