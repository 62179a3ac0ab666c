"""The HUD without a score or a gauge. On 8x8, 8x16 and 10x20 it is empty, since the well fills the panel."""

from picotris.ui.view.hud import Hud


class BareHud(Hud):
    _gauge_steps = 0

    def on_lock(self) -> None:
        """It has no room for the sign of a feat."""

    def tick(self) -> bool:
        return False

    def draw(self) -> None:
        self._draw_walls()
        self._draw_previews()
