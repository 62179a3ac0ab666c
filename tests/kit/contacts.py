"""The microseconds at which a bad contact closes and opens in turn."""

# The period and the width of the spikes, in us.
NOISES = {
    "1 kHz": (1000, 2),
    "20 kHz": (50, 2),
    "wide, 20 kHz": (50, 12),
    "200 kHz": (5, 1),
}


def bounce(start_us):
    """Ten milliseconds of it, with long and short spells, which end with the contact changed."""
    return [start_us + us for us in (0, 80, 100, 400, 900, 1000, 3000, 3020, 4000, 9900, 10_000)]


def spikes(start_us, end_us, period_us, width_us):
    return [us + offset for us in range(start_us, end_us, period_us) for offset in (0, width_us)]
