"""Tables of edges, replayed against the driver at several scan rates."""

import pytest

from picotris.drivers.buttons import Buttons

PINS = (2, 3, None, None, None, None, None, 28)
INTERRUPT_LATENCY_US = 10


def bounce(start_us, settled):
    """Ten milliseconds of it, with long and short spells."""
    offsets = (0, 80, 100, 400, 900, 1000, 3000, 3020, 4000, 9900, 10_000)
    return [(start_us + offset, 0, settled ^ index % 2) for index, offset in enumerate(offsets)]


# Rows of (microsecond, button, closed), and the presses that each button must count.
TABLES = {
    "a clean press": ([(1000, 0, 1), (80_000, 0, 0)], {0: 1}),
    "a tap of 5 ms": ([(1000, 0, 1), (6000, 0, 0)], {0: 1}),
    "bounce on the press": ([*bounce(1000, 1), (90_000, 0, 0)], {0: 1}),
    "bounce on the release": ([(1000, 0, 1), *bounce(90_000, 0)], {0: 1}),
    "a tap of 5 ms that bounces on release": ([(1000, 0, 1), *bounce(6000, 0)], {0: 1}),
    "one long gap in the bounce": ([(1000, 0, 1), (1100, 0, 0), (11_000, 0, 1), (90_000, 0, 0)], {0: 1}),
    "two taps": ([(1000, 0, 1), (6000, 0, 0), (100_000, 0, 1), (105_000, 0, 0)], {0: 2}),
    "a spike": ([(1000, 0, 1), (1049, 0, 0)], {}),
    "a train of spikes": ([(us + d, 0, int(d == 0)) for us in range(1000, 9000, 25) for d in (0, 12)], {}),
    "a dropout while held": ([(1000, 0, 1), (50_000, 0, 0), (50_040, 0, 1), (150_000, 0, 0)], {0: 1}),
    "a spike beside a held button": ([(1000, 0, 1), (30_000, 1, 1), (30_040, 1, 0), (90_000, 0, 0)], {0: 1}),
    "a tap during another's bounce": (
        [*bounce(1000, 1), (2000, 7, 1), (7000, 7, 0), (90_000, 0, 0)],
        {0: 1, 7: 1},
    ),
}


class Bench:
    def __init__(self, edges, closed_level):
        self.edges = sorted(edges)
        self.closed_level = closed_level
        self.now_us = 0
        self.buttons = Buttons(PINS, closed_level, self.levels, self.clock)

    def levels(self):
        closed = {PINS[button]: state for us, button, state in self.edges if us <= self.now_us}
        return sum((closed.get(pin, 0) ^ self.closed_level ^ 1) << pin for pin in range(29))

    def clock(self):
        """Each look takes time, and the count wraps while the first press is being watched."""
        self.now_us += 6
        return (self.now_us - 1030) % 2**30

    def scans(self, scan_ms):
        """Yields the time and the result of each scan. At a rate of None it scans when the driver asks."""
        pending = [us for us, _, _ in self.edges]
        last_ms = 0
        while self.now_us < 250_000:
            scan_us = 1000 * (last_ms + (scan_ms or min(self.buttons.due_ms, 40)))
            if pending and pending[0] < scan_us:
                self.now_us = max(self.now_us, pending[0]) + INTERRUPT_LATENCY_US
                pending = [us for us in pending if us > self.now_us]
                self.buttons.on_edge(None)
                if scan_ms or not self.buttons.stirred:
                    continue
            else:
                self.now_us = max(self.now_us, scan_us)
            yield self.now_us, self.buttons.scan(self.now_us // 1000 - last_ms)
            last_ms = self.now_us // 1000


@pytest.mark.parametrize("closed_level", [0, 1])
@pytest.mark.parametrize("scan_ms", [None, 1, 3, 10, 25])
@pytest.mark.parametrize("name", TABLES)
def test_each_press_counts_once(name, scan_ms, closed_level):
    edges, expected = TABLES[name]
    presses, held = {}, 0
    for _, mask in Bench(edges, closed_level).scans(scan_ms):
        for button in range(8):
            if (mask & ~held) >> button & 1:
                presses[button] = presses.get(button, 0) + 1
        held = mask
    assert (presses, held) == (expected, 0)


def test_a_press_acts_on_its_first_edge_and_a_release_just_after_any_bounce():
    held_us = [us for us, mask in Bench([*bounce(1000, 1), (50_000, 0, 0)], 0).scans(None) if mask]
    released_us = next(us for us, mask in Bench([(0, 0, 1), (50_000, 0, 0)], 0).scans(None) if not mask)
    assert held_us[0] < 1100
    assert 60_000 < released_us <= 63_000
