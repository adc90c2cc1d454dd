"""One WebSocket. Nothing waits for it: what it has yet to read is kept, up to a limit."""

import asyncio
import secrets
import time
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from funfair.backend.players import Token
from funfair.backend.rooms import bounds, messages
from funfair.rules.turns import Refusal

POLICY, TRY_LATER = 1008, 1013
WORTH_A_RETRY = ("busy", "unavailable", "failed", "rate_limited")
CLOSE_WITHIN = 2


class Client:
    def __init__(self, socket: WebSocket, campaign: str, page: str) -> None:
        self.socket, self.campaign, self.page = socket, campaign, page
        self.id = secrets.token_hex(8)
        self.token, self.guest = Token(""), ""
        self.chat = False
        self.opened = time.monotonic()
        self.ended = asyncio.Event()
        self._code = TRY_LATER
        self._backlog: deque[str] = deque()
        self._size = 0
        self._waiting = asyncio.Event()
        self._allowed_at = 0.0

    @property
    def player(self) -> str:
        return self.token.player

    def send(self, frame: str) -> None:
        if self.ended.is_set():
            return
        if self._size > bounds.BACKLOG:
            self._backlog.clear()
            self.end()
            return
        self._size += len(frame)
        self._backlog.append(frame)
        self._waiting.set()

    def refuse(self, refusal: Refusal) -> None:
        self.send(messages.refused(refusal, "hello"))
        self._code = TRY_LATER if refusal.reason in WORTH_A_RETRY else POLICY
        self.end()

    def end(self) -> None:
        self.ended.set()
        self._waiting.set()

    async def write(self) -> None:
        # Starlette raises the last of these for a socket that has closed.
        with suppress(WebSocketDisconnect, OSError, RuntimeError):
            while self._backlog or not self.ended.is_set():
                if self._backlog:
                    frame = self._backlog.popleft()
                    self._size -= len(frame)
                    await self.socket.send_text(frame)
                else:
                    self._waiting.clear()
                    await self._waiting.wait()
            await self.socket.close(self._code)
        self.end()

    async def read(self) -> str | None:
        """None for a binary frame. One that talks too fast is made to wait, so nothing of its is lost."""
        now, gap = time.monotonic(), 1 / bounds.MESSAGES_A_SECOND
        self._allowed_at = max(self._allowed_at, now - gap * bounds.MESSAGES_AT_ONCE) + gap
        await asyncio.sleep(self._allowed_at - now)
        event = await self.socket.receive()
        if event["type"] != "websocket.receive":
            raise WebSocketDisconnect
        text: str | None = event.get("text")
        if text and len(text) > bounds.FRAME_BYTES:
            raise Refusal("too_large")
        return text
