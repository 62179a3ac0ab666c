"""A passive piezo on a PWM output."""

from picotris.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Pwm(Protocol):
        def freq(self, __hz: int) -> object: ...
        def duty_u16(self, __duty: int) -> object: ...


_HALF_DUTY = const(0x8000)


class Buzzer:
    def __init__(self, pwm: "Pwm") -> None:
        self._pwm = pwm
        self._hz = 0
        pwm.duty_u16(0)

    def play(self, hz: int) -> None:
        """Sound a tone until the next call. At 0 the pin rests low."""
        if hz != self._hz:
            self._hz = hz
            if hz:
                self._pwm.freq(hz)
            self._pwm.duty_u16(_HALF_DUTY if hz else 0)
