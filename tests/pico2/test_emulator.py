"""What the emulated Pico 2 mends in rp2350js, with none of the game on the chip."""

import pytest

from picotris_host.board_file import load_board
from picotris_host.bundle.image import joined_uf2
from tests.kit.micropythons import cached_image
from tests.kit.picos import flash_of

pytestmark = pytest.mark.slow

# The Pico SDK marks a stopped timer by storing the 64-bit number -1, with one VSTR.
STOP_ONE_OF_TWO_TIMERS = """
import machine, time
ticks = []
running = machine.Timer(period=10, callback=ticks.append)
machine.Timer(period=5).deinit()
time.sleep_ms(55)
print(len(ticks))
"""


@pytest.mark.parametrize("version", ["2-1.24", "2w-1.26"])
def test_a_timer_that_is_stopped_leaves_another_running(power_up, version):
    pico = power_up(load_board("pico_8x32"), flash_of(joined_uf2(cached_image(version), {})))
    assert pico.exec(STOP_ONE_OF_TWO_TIMERS) == "5\n"
