"""Uvicorn's HTTP, with what a rush needs: it answers `busy` from the parser, and knows who has hung up."""

import asyncio
import socket
from collections.abc import Callable
from functools import cache

import httptools
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from funfair.backend.cors import ANY_ORIGIN
from funfair.backend.queue import Queue
from funfair.backend.refusals import refusal_reply

CALLS = (b"POST /v1/", b"GET /v1/")
# A refusal sets the timer of an idle connection anew only if it is this many seconds old.
TIMER_SLACK = 5


class RefusingProtocol(HttpToolsProtocol):
    """A refusal must cost a fiftieth of a play, so it makes no task and reads no header.

    It is only a short cut: what it passes on, the queue itself refuses.
    """

    _is_reading = False  # a request that will be passed on
    _skipper: "_Skipper | None" = None
    _timer_set_at = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._descriptor: int = transport.get_extra_info("socket").fileno()
        self._queue: Queue = self.app_state["queue"]

    def data_received(self, data: bytes) -> None:
        is_skipping = self._skipper and self._skipper.is_reading
        if not is_skipping and (
            self._is_reading or self._queue.note_read(self.loop) or not self._may_refuse(data)
        ):
            super().data_received(data)
            return
        self._skipper = self._skipper or _Skipper(self._refuse)
        try:
            self._skipper.parser.feed_data(data)
        except (httptools.HttpParserError, httptools.HttpParserUpgrade):
            self.transport.close()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._is_reading, self.scope["state"]["has_gone"] = True, self._has_gone

    def on_message_complete(self) -> None:
        super().on_message_complete()
        self._is_reading = False

    def _may_refuse(self, data: bytes) -> bool:
        # An answer may not overtake an earlier one, nor pile up for a client that doesn't read.
        is_idle = (self.cycle is None or self.cycle.response_complete) and not self.flow.write_paused
        return is_idle and data.startswith(CALLS) and b"/tables/" not in data

    def _refuse(self, keep_alive: bool) -> None:
        if self.transport.is_closing():
            return
        self.transport.write(_busy(self._queue.refuse(), keep_alive))
        if not keep_alive or self.flow.write_paused:
            self.transport.close()
        elif (now := self.loop.time()) > self._timer_set_at + TIMER_SLACK:
            self._timer_set_at = now
            self.on_response_complete()

    def _has_gone(self, look: bool) -> bool:
        """From any thread. With `look`, it also sees a hang-up that a busy event loop has yet to read."""
        return self.transport.is_closing() or (look and _has_ended(self._descriptor))


class _Skipper:
    """Finds where requests end, and nothing else."""

    def __init__(self, on_end: Callable[[bool], None]) -> None:
        self.parser, self.is_reading, self._on_end = httptools.HttpRequestParser(self), False, on_end

    def on_message_begin(self) -> None:
        self.is_reading = True

    def on_message_complete(self) -> None:
        self.is_reading = False
        self._on_end(self.parser.should_keep_alive() and self.parser.get_http_version() != "1.0")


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
