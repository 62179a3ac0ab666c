import pytest


@pytest.fixture
def launch():
    """Starts `picotris` with these arguments, or else `command`, in a terminal that the test ends with."""
    from tests.kit.terminal import PICOTRIS, Terminal  # skips the test where there is none

    terminals = []

    def start(*arguments, command=None, **options):
        terminals.append(Terminal(command or [*PICOTRIS, *map(str, arguments)], **options))
        return terminals[-1]

    yield start
    for terminal in terminals:
        terminal.close()
