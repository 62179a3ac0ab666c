"""Where the well fills the panel, nothing surrounds it. The pause screen shows the next and held pieces."""

from picotris.ui.view.hud import Hud


class BareHud(Hud):
    _gauge_steps = 0

    def tick(self, steered: bool) -> bool:
        return False

    def draw(self) -> None:
        pass
