"""Both sides of a linked match send the bytes that release 0.2.0 sent, so either can play against it."""

import itertools

from picotris.versus.link.session import Link
from picotris_host.board_file import load_board
from picotris_host.sim.cable import Uart
from picotris_host.sim.results import result_of
from picotris_host.sim.simulator import Simulator
from tests.kit.recordings import SECOND_RELEASE

FOUR_LINES = """
    #######.
    #######.
    #######.
    #######.
    #######.
"""
TWO_LINES = """
    #.......
    ###..###
    ###..###
"""


def released_frames(name):
    return (SECOND_RELEASE / name).read_text().splitlines()


class Ends:
    """Two ends of the link with no game on them. `frames` has the time, sender and bytes of each frame."""

    def __init__(self):
        self.time_ms = 0
        self.plugged = True
        self.frames = []
        uart_a, uart_b = Uart(), Uart()
        uart_a.on_write = lambda data: self.carry("a", data, uart_b)
        uart_b.on_write = lambda data: self.carry("b", data, uart_a)
        self.a, self.b = Link(uart_a), Link(uart_b)

    def carry(self, sender, data, receiver):
        self.frames.append(f"{self.time_ms} {sender} {data.hex()}")
        if self.plugged:
            receiver.receive(data)

    def run(self, ms):
        for _ in range(ms // 10):
            self.time_ms += 10
            self.a.step(10)
            self.b.step(10)


def play_between_ends():
    ends = Ends()
    ends.a.seek(123_456_789)
    ends.run(150)
    ends.b.seek(987_654_321)
    ends.run(150)
    a, b = ends.a.match, ends.b.match
    a.height, b.height = 21, 127
    a.attacks.outgoing.put(4)
    a.attacks.outgoing.put(1)
    b.attacks.outgoing.put(10)
    ends.run(200)
    a.pause()
    ends.run(100)
    b.resume()
    ends.run(100)
    ends.plugged = False
    ends.run(800)
    ends.plugged = True
    ends.run(150)
    b.attacks.outgoing.put(2)
    b.lose()
    ends.run(500)
    return ends


def test_two_ends_send_the_released_frames_at_the_released_times():
    ends = play_between_ends()
    assert ends.frames == released_frames("link-ends.txt")
    matches = ends.a.match, ends.b.match
    assert [list(iter(match.attacks.incoming.take, 0)) for match in matches] == [[10, 2], [4, 1]]
    assert [match.seed for match in matches] == [3_815_384] * 2


def play_between_simulators(folder):
    """Returns the two simulators, and their frames without those that only repeat the one before."""
    simulators, sent = [], {"a": [], "b": []}
    for name, seed in (("a", 1), ("b", 2)):
        (folder / name).mkdir()
        simulators.append(Simulator(load_board("pico_8x32_link"), folder / name, seed))
    a, b = simulators
    a.link(b)
    a.uart.on_write = lambda data: (sent["a"].append(data), b.uart.receive(data))
    b.uart.on_write = lambda data: (sent["b"].append(data), a.uart.receive(data))
    a.start("versus", FOUR_LINES, "I")
    a.advance(200)
    b.start("versus", TWO_LINES, "O")
    a.advance(2000)
    a.tap("rotate", "right", "right", "right", "right", "drop")
    b.tap("drop")
    a.advance(500)
    b.tap("start")
    a.advance(300)
    b.tap("rotate")
    a.advance(2000)
    while not b.game.over:
        b.tap("drop")
    a.advance(2000)
    return a, b, [f"{name} {frame.hex()}" for name in sent for frame, _ in itertools.groupby(sent[name])]


def test_two_simulators_send_the_released_frames_from_the_search_to_the_result(tmp_path):
    a, b, frames = play_between_simulators(tmp_path)
    assert frames == released_frames("link-simulators.txt")
    results = result_of(a.game), result_of(b.game)
    assert [(result["outcome"], result["rows_sent"], result["rows_received"]) for result in results] == [
        ("won", 4, 0),
        ("lost", 0, 4),
    ]
