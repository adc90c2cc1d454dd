"""Answers `busy` as soon as a request is parsed. In a rush, a task for each would leave no time to play."""

from functools import cache

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from funfair.backend.cors import ANY_ORIGIN
from funfair.backend.refusals import refusal_reply


class RefusingProtocol(HttpToolsProtocol):
    """Only a short cut: any request that it passes on is refused by the queue itself."""

    _refusing = False

    def on_headers_complete(self) -> None:
        self._refusing = self.app_state["queue"].is_full() and self._is_plain_call()
        if not self._refusing:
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

    def _is_plain_call(self) -> bool:
        return (
            self.url.startswith(b"/v1/")
            and self.parser.get_method() in (b"POST", b"GET")
            # An answer may not overtake an earlier one, nor pile up for a client that doesn't read.
            and (self.cycle is None or self.cycle.response_complete)
            and not (self.flow.write_paused or self.transport.is_closing())
            and not (self.expect_100_continue or self.parser.should_upgrade())
        )


@cache
def _busy(retry_after: int, keep_alive: bool) -> bytes:
    reply = refusal_reply("busy", {"retry_after": retry_after})
    headers = reply.all_headers(ANY_ORIGIN if keep_alive else [*ANY_ORIGIN, (b"connection", b"close")])
    return b"".join(
        [STATUS_LINE[reply.status], *(b"%s: %s\r\n" % each for each in headers), b"\r\n", reply.body]
    )
