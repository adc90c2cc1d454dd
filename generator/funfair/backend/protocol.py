"""Uvicorn's HTTP, with what a rush needs: it answers `busy` from the parser, and knows who has hung up."""

import asyncio
import socket
from functools import cache

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from funfair.backend.cors import ANY_ORIGIN
from funfair.backend.refusals import refusal_reply


class RefusingProtocol(HttpToolsProtocol):
    """A task for each refusal would leave no time to play. What it passes on, the queue itself refuses."""

    _refusing = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._descriptor: int = transport.get_extra_info("socket").fileno()

    def on_headers_complete(self) -> None:
        self._refusing = self.app_state["queue"].is_full() and self._is_plain_call()
        if not self._refusing:
            self.scope["state"]["has_gone"] = self._has_gone
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        if not self._refusing:
            super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._refusing:
            super().on_message_complete()
            return
        keep_alive = self.parser.should_keep_alive() and self.parser.get_http_version() != "1.0"
        self.transport.write(_busy(self.app_state["queue"].refuse(), keep_alive))
        if not keep_alive:
            self.transport.close()
        self.on_response_complete()

    def _has_gone(self, look: bool) -> bool:
        """From any thread. With `look`, it also sees a hang-up that a busy event loop has yet to read."""
        return self.transport.is_closing() or (look and _has_ended(self._descriptor))

    def _is_plain_call(self) -> bool:
        return (
            self.url.startswith(b"/v1/")
            and self.parser.get_method() in (b"POST", b"GET")
            # An answer may not overtake an earlier one, nor pile up for a client that doesn't read.
            and (self.cycle is None or self.cycle.response_complete)
            and not (self.flow.write_paused or self.transport.is_closing())
            and not (self.expect_100_continue or self.parser.should_upgrade())
        )


def _has_ended(descriptor: int) -> bool:
    try:
        borrowed = socket.socket(socket.AF_INET, socket.SOCK_STREAM, 0, descriptor)
        try:
            return not borrowed.recv(1, socket.MSG_PEEK)
        finally:
            borrowed.detach()
    except OSError as error:
        return not isinstance(error, BlockingIOError)


@cache
def _busy(retry_after: int, keep_alive: bool) -> bytes:
    reply = refusal_reply("busy", {"retry_after": retry_after})
    headers = reply.all_headers(ANY_ORIGIN if keep_alive else [*ANY_ORIGIN, (b"connection", b"close")])
    return b"".join(
        [STATUS_LINE[reply.status], *(b"%s: %s\r\n" % each for each in headers), b"\r\n", reply.body]
    )
