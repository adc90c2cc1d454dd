"""A loopback proxy that makes each round trip to a database longer."""

import asyncio
import multiprocessing
import socket
from collections import deque
from contextlib import contextmanager

from tests.benchmarks.serving import clients


class _End(asyncio.Protocol):
    """Passes what it receives to the other end, in order, after a delay."""

    def __init__(self, delay, other=None):
        self.delay, self.other, self._held = delay, other, deque()

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self._held.append(data)
        if self.delay:
            asyncio.get_running_loop().call_later(self.delay, self._pass_on)
        else:
            self._pass_on()

    def _pass_on(self):
        data = self._held.popleft()
        if not self.other.transport.is_closing():
            self.other.transport.write(data)

    def connection_lost(self, error):
        asyncio.get_running_loop().call_later(2 * self.delay, self.other.transport.close)


async def _serve(listener, port, delay):
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        accepted, _ = await loop.sock_accept(listener)
        near = _End(0)
        # PostgreSQL never speaks first, so the near end is ready before anything is passed to it.
        _, near.other = await loop.create_connection(lambda near=near: _End(delay, near), "127.0.0.1", port)
        await loop.connect_accepted_socket(lambda near=near: near, accepted)


def _main(*arguments):
    clients.run(_serve(*arguments))


@contextmanager
def delayed(port, seconds):
    """Gives the proxy's port. It has a process of its own, so that busy clients add nothing to the delay."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        process = multiprocessing.get_context("fork").Process(target=_main, args=(listener, port, seconds))
        process.start()
        try:
            yield listener.getsockname()[1]
        finally:
            process.kill()
            process.join()
