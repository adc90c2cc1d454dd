"""Keeps this worker's clients up to date with one thing in the database."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine
from typing import Any, Generic, Protocol, TypeVar

from sqlalchemy import Connection

from funfair.backend.rooms.client import Client
from funfair.backend.service import Service

T = TypeVar("T")
RETRY_SECONDS = 1


class FeedOwner(Protocol):
    """What a feed asks of the hub."""

    service: Service
    since: float
    beat: asyncio.Event

    async def run(self, work: Callable[[Connection], T], *, writes: bool = True) -> T: ...
    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]: ...
    def report(self, error: Exception) -> object: ...
    def place(self, client: Client, game: str | None, *, afresh: bool = False) -> None: ...
    def open_chat(self, client: Client, game: str | None) -> None: ...


class Feed(ABC, Generic[T]):
    """It reads once at a time, however many notices come, so what it tells is in order."""

    kind: str

    def __init__(self, hub: FeedOwner, *ids: str | None) -> None:
        self.hub, self.ids = hub, ids
        self.clients: set[Client] = set()
        self.changed = asyncio.Event()
        self._newcomers: set[Client] = set()
        self._told: set[Client] = set()
        self.tasks = [hub.spawn(self._run())]

    @abstractmethod
    def read(self, connection: Connection) -> T:
        """In a thread."""

    @abstractmethod
    def tell(self, found: T, others: set[Client], newcomers: set[Client]) -> None:
        """`others` are told what has changed, and newcomers all of it. One that asked again is in both."""

    async def rest(self) -> None:
        return

    def add(self, client: Client) -> None:
        """One that is here already is told all again."""
        self.clients.add(client)
        self._newcomers.add(client)
        self.changed.set()

    def remove(self, client: Client) -> None:
        self.clients.discard(client)
        self._told.discard(client)
        self._newcomers.discard(client)

    async def _run(self) -> None:
        while True:
            await self.changed.wait()
            self.changed.clear()
            # One that comes during the read may know of something later, so it waits for the next.
            asking, self._newcomers = self._newcomers, set()
            try:
                found = await self.hub.run(self.read, writes=False)
                others, newcomers = set(self._told), asking & self.clients
                self._told |= newcomers
                self.tell(found, others, newcomers)
            except Exception as error:
                self.hub.report(error)
                self._newcomers |= asking
                self.changed.set()
                await asyncio.sleep(RETRY_SECONDS)
            await self.rest()


def broadcast(clients: set[Client], frame: str) -> None:
    for client in clients:
        client.send(frame)
