"""Two ends of the link in a short exchange. It runs on every runtime."""

from picotris.versus.link.session import Link


class Loop:
    """A port whose buffer is made once, so that a locked heap can run it. It mangles every 97th byte."""

    def __init__(self):
        self.waiting = bytearray(256)
        self.count = self.written = self.sum = 0
        self.other = self

    def any(self):
        return self.count

    def readinto(self, buffer, count):
        for index in range(self.count):
            if index < count:
                buffer[index] = self.waiting[index]
            else:
                self.waiting[index - count] = self.waiting[index]
        self.count -= count

    def write(self, data):
        other = self.other
        for index in range(min(len(data), 256 - other.count)):
            self.written += 1
            self.sum = (31 * self.sum + data[index]) % 1_000_003
            other.waiting[other.count] = data[index] ^ (self.written % 97 == 0)
            other.count += 1


def joined_ports():
    one, other = Loop(), Loop()
    one.other, other.other = other, one
    return one, other


def exchange():
    """Returns the attack that arrived, the verdicts, and a sum of each end's bytes."""
    ports = joined_ports()
    a, b = Link(ports[0]), Link(ports[1])
    a.seek(123_456_789)
    b.seek(987_654_321)
    for step in range(24):
        a.step(20)
        b.step(20)
        if step == 8:
            a.match.attacks.outgoing.put(4)
            a.match.lose()
    return [b.match.attacks.incoming.take(), a.match.verdict, b.match.verdict, ports[0].sum, ports[1].sum]
