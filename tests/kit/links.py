"""Linked simulators, bad lines, and frames made by hand."""

from picotris.versus.link.frames import Frames
from picotris_host.sim.cable import Uart
from tests.kit.panels import open_item, part, powered_up

LINK = {"tx": 0, "rx": 1}


def with_link(folder, size="8x32", seed=0, settings=None, **options):
    folder.mkdir(exist_ok=True)
    return powered_up(folder, size, settings, {"LINK": LINK}, seed=seed, **options)


def linked_pair(folder, sizes=("8x32", "16x16"), seeds=(1, 2), settings=None):
    """Two simulators on their welcome screens, and their cable."""
    one, other = (with_link(folder / "ab"[side], sizes[side], seeds[side], settings) for side in (0, 1))
    return one, other, one.link(other)


def choose_versus(*simulators):
    """From the welcome screen."""
    for simulator in simulators:
        open_item(simulator, "versus")


def shows_no_link(panel):
    apart = "###..### #.#..#.# ###..### ........ ..#..#.. ...##... ..#..#.."
    return any(part(panel, 0, top, 8, 7).split() == apart.split() for top in range(panel.board.height - 6))


def bad_line(dice, rate):
    """Noise for a cable: that share of all bytes is dropped, doubled or changed."""

    def noise(data):
        arrived = bytearray()
        for byte in data:
            if dice.random() < rate:
                arrived += dice.choice((b"", bytes([byte, byte]), dice.randbytes(1)))
            else:
                arrived.append(byte)
        return bytes(arrived)

    return noise


def framed(body):
    uart, sent = Uart(), []
    uart.on_write = sent.append
    Frames(uart, len(body)).send(bytearray(body))
    return sent[0]
