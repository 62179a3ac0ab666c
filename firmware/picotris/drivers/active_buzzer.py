"""An active buzzer, which makes its own tone while its pin is high."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class ActiveBuzzer:
    def __init__(self, set_level: "Callable[[bool], object]") -> None:
        self._set_level = set_level
        set_level(False)

    def play(self, hz: int) -> None:
        """Beep until the next call, whatever the pitch. At 0 the pin rests low."""
        self._set_level(hz > 0)
