"""The presses that a polled source of input makes, and when."""

from picotris.config import BUTTON_NAMES


def outputs(source, set_time, end_ms):
    """Rows of (millisecond, "+name" or "-name"), from a polled source served as in the Pico's loop."""
    rows, held, now_ms, elapsed_ms = [], 0, 0, 0
    while now_ms < end_ms:
        set_time(now_ms)
        elapsed_ms = source.poll(elapsed_ms)
        mask = source.held
        for bit, name in enumerate(BUTTON_NAMES):
            if (mask ^ held) >> bit & 1:
                rows.append((now_ms, "-+"[mask >> bit & 1] + name))
        held = mask
        now_ms += elapsed_ms
    return rows


def presses(rows):
    return [change[1:] for _, change in rows if change[0] == "+"]
