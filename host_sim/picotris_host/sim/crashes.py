"""Turns the crash at which the simulated firmware gives up into a message."""

from collections.abc import Iterator
from contextlib import contextmanager

from picotris_host.common.errors import UserError
from picotris_host.sim.simulator import Simulator


@contextmanager
def crashes_told(simulator: Simulator, cure: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if error not in simulator.crashes:
            raise
        raise UserError(
            f"the firmware stopped after three crashes in a row, the last {error!r}; {cure}"
        ) from None
