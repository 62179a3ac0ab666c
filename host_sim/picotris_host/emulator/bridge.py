"""The emulated Pico's serial port on a loopback socket, for mpremote."""

import select
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from picotris_host.emulator.base import EmulatedBuild

_SLICE_MS = 1


@contextmanager
def serial_bridge(pico: EmulatedBuild) -> Iterator[str]:
    """Run the Pico in a thread, and yield its port's name. Meanwhile, only look at it.

    An exception in one of the Pico's callbacks cuts the connection, and is raised at the end.
    """
    finished = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as thread:
        serving = thread.submit(_serve, pico, listener, finished)
        try:
            yield f"socket://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            finished.set()
            serving.result()


def _serve(pico: EmulatedBuild, listener: socket.socket, finished: threading.Event) -> None:
    while not finished.is_set():
        if _advance(pico, listener):
            with listener.accept()[0] as client, suppress(ConnectionError):
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                _relay(pico, client, finished)


def _relay(pico: EmulatedBuild, client: socket.socket, finished: threading.Event) -> None:
    relayed = len(pico.output)
    while True:
        if _advance(pico, client):
            data = client.recv(4096)
            if not data:
                return
            pico.send(data)
        elif finished.is_set():
            return
        if printed := pico.output[relayed:]:
            client.sendall(printed)
            relayed += len(printed)


def _advance(pico: EmulatedBuild, watched: socket.socket) -> bool:
    """Run one slice, no faster than real time, and tell whether the socket has something."""
    due = time.monotonic() + _SLICE_MS / 1000
    pico.run(_SLICE_MS)
    return bool(select.select([watched], [], [], max(0, due - time.monotonic()))[0])
