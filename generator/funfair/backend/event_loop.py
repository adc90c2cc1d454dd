"""uvloop, made to accept every waiting connection. By itself it takes one a turn, which a rush outruns."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvloop

MOST_AT_ONCE = 1000


class Loop(uvloop.Loop):
    async def create_server(  # type: ignore[override]
        self, make_protocol: Callable[[], asyncio.Protocol], *, sock: socket.socket, **options: Any
    ) -> Any:
        def accept_the_rest() -> None:
            with suppress(OSError):
                for _ in range(MOST_AT_ONCE):
                    self.create_task(self.connect_accepted_socket(make_protocol, sock.accept()[0]))

        def accepted_one() -> asyncio.Protocol:
            self.call_soon(accept_the_rest)
            return make_protocol()

        return await super().create_server(accepted_one, sock=sock, **options)
