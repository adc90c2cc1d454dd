"""A WebSocket to the backend that comes back by itself."""

from collections.abc import Callable
from typing import Any

import javascript
from browser import aio, document, window

from funfair.player.backend import backend_of
from funfair.player.network import Unavailable
from funfair.player.referee import Referee
from funfair.player.retry import Retry
from funfair.rules.turns import Refusal

Message = dict[str, Any]

VERSION = 1
# A phone that changes its network is never told that the old connection has gone.
HEARTBEAT, PATIENCE = 15_000, 8000
# After these it waits until the player comes back to the page, or tabs would replace each other for ever.
FINAL = ("removed", "replaced", "stale", "not_found")


class Socket:
    def __init__(
        self, referee: Referee, page: str, heard: Callable[[Message], None], trouble: Callable[[str], None]
    ) -> None:
        """`trouble` is given "offline" or the backend's reason, and nothing once a connection is made."""
        self._referee, self._backend = referee, backend_of(referee)
        route = self._backend.address + "tables/" + window.encodeURIComponent(page)
        self._address = "ws" + str(window.URL.new(route, window.location.href).href).removeprefix("http")
        self._heard = heard
        self._trouble = trouble
        self._socket: Any = None
        self._wanted = False
        self._attempt = 0
        self._retry = Retry(400, 10_000)
        self._next = self._silence = 0  # timers: the next ping or attempt, and the end of patience
        self.welcomed = False
        window.addEventListener("online", lambda event: self._wake())
        window.addEventListener(
            "funfair:event", lambda event: self._wake() if event.detail.name == "sign_in" else None
        )
        window.addEventListener("offline", lambda event: self.drop())
        document.addEventListener("visibilitychange", lambda event: None if document.hidden else self._wake())

    def open(self) -> None:
        self._wanted = True
        self._hang_up()
        aio.run(self._connect(self._attempt))

    def close(self) -> None:
        self._wanted = False
        self._hang_up()

    def send(self, kind: str, **parts: Any) -> bool:
        """False while there is no connection."""
        if not self.welcomed:
            return False
        self._socket.send(javascript.JSON.stringify({"type": kind, **parts}))
        if kind in ("ping", "move"):
            self._expect_answer()
        return True

    def drop(self, reason: str = "offline") -> None:
        """Gives this connection up, and tries again later."""
        if not self._wanted:
            return
        self._hang_up()
        if reason not in FINAL:
            self._next = window.setTimeout(lambda: self.open(), self._retry.delay())
        self._trouble(reason)

    async def _connect(self, attempt: int) -> None:
        try:
            token = await self._backend.token()
        except (Unavailable, Refusal) as error:
            if attempt == self._attempt:
                reason = "busy" if str(error) == "busy" else "offline"
                self.drop(error.reason if isinstance(error, Refusal) else reason)
            return
        if attempt != self._attempt:
            return
        socket = self._socket = window.WebSocket.new(self._address)
        hello = javascript.JSON.stringify({"type": "hello", "version": VERSION, "token": token})
        socket.onopen = lambda event: socket.send(hello)
        socket.onmessage = lambda event: self._receive(javascript.JSON.parse(event.data))
        socket.onclose = lambda event: self.drop()
        self._expect_answer()

    def _receive(self, message: Message) -> None:
        self._stop_timers()
        self._next = window.setTimeout(lambda: self.send("ping"), HEARTBEAT)
        if message["type"] == "welcome" and not self.welcomed:
            self.welcomed = True
            self._retry.reset()
            self._trouble("")
        if message["type"] == "refused" and message["of"] == "hello":
            if message["error"] == "unauthorized":
                # That replaces a token which the backend no longer knows.
                aio.run(self._referee.sync())
            self.drop("sign_in_required" if message.get("sign_in") else message["error"])
        elif self.welcomed:
            self._heard(message)

    def _expect_answer(self) -> None:
        if not self._silence:
            self._silence = window.setTimeout(lambda: self.drop(), PATIENCE)

    def _wake(self) -> None:
        if self._wanted and not self.send("ping"):
            self._retry.reset()
            self.open()

    def _stop_timers(self) -> None:
        window.clearTimeout(self._next)
        window.clearTimeout(self._silence)
        self._silence = 0

    def _hang_up(self) -> None:
        self._stop_timers()
        self._attempt += 1
        self.welcomed = False
        socket, self._socket = self._socket, None
        if socket is not None:
            socket.onopen = socket.onmessage = socket.onclose = javascript.NULL
            socket.close()
