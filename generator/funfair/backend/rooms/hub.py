"""One worker's sockets, and what they follow. It begins with the first, so other campaigns pay nothing."""

import asyncio
import logging
import os
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from typing import Any, TypeVar

from fastapi import FastAPI
from sqlalchemy import Connection, exc

from funfair.backend import causes, logs
from funfair.backend.rooms import bounds, guests, listening, sweeping
from funfair.backend.rooms.client import Client
from funfair.backend.rooms.feed import Feed
from funfair.backend.rooms.feeds import ChatFeed, LobbyFeed, PlayerFeed
from funfair.backend.rooms.notices import Listener, topic, wait_for
from funfair.backend.rooms.table_feed import TableFeed
from funfair.backend.service import Service
from funfair.rules.turns import Refusal

T = TypeVar("T")
# Of the pool's connections. The rest are left for plays.
AT_ONCE = 5

log = logging.getLogger("funfair.backend")


class Hub:
    def __init__(self, service: Service) -> None:
        self.service, self.loop, self.since = service, asyncio.get_running_loop(), bounds.now()
        self.addresses: Counter[str] = Counter()
        self.beat = asyncio.Event()
        self._following: dict[Client, dict[str, Feed[Any]]] = {}  # by kind
        self._feeds: dict[str, Feed[Any]] = {}  # by topic
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns = asyncio.Semaphore(AT_ONCE)
        # SQLite makes a second writer sleep and try again, which is slower than a queue.
        self._writer = asyncio.Lock() if service.database.engine.dialect.name == "sqlite" else None
        self._listener = Listener(service.database, self._heard, os.environ.get(listening.VARIABLE))
        self._listening: asyncio.Task[None] | None = None
        self.spawn(self._maintain())

    async def run(self, work: Callable[[Connection], T], *, writes: bool = True) -> T:
        async with (writes and self._writer) or nullcontext(), self._turns:
            done = await asyncio.to_thread(self.service.database.run, work, writes=writes)
        if writes:
            self._listener.wrote.set()
        return done

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def report(self, error: Exception) -> Refusal:
        if cause := causes.outage(error):
            logs.report(cause)
            return Refusal("unavailable", {"retry_after": 1})
        log.error("A table has a fault.", exc_info=error)
        return Refusal("failed")

    def admit(self, client: Client) -> None:
        # The oldest is most likely that of a phone which dropped without a word.
        for oldest in self.sockets_of(client.player)[: 1 - bounds.SOCKETS_A_PLAYER]:
            oldest.refuse(Refusal("replaced"))
        self._following[client] = {}
        self._follow(client, PlayerFeed, client.player)
        self._listening = self._listening or self.spawn(self._listener.run())

    def dismiss(self, client: Client) -> None:
        for kind in list(self._following.get(client, ())):
            self._unfollow(client, kind)
        self._following.pop(client, None)
        if not self._following and self._listening:
            self._listening.cancel()
            self._listening = None

    async def mark_away(self, client: Client) -> None:
        try:
            await self.run(partial(guests.depart, player=client.player, socket=client.id))
        except Exception as error:
            self.report(error)

    def sockets_of(self, player: str) -> list[Client]:
        feed = self._feeds.get(topic("player", player))
        return sorted(feed.clients, key=lambda client: client.opened) if feed else []

    def place(self, client: Client, game: str | None, *, afresh: bool = False) -> None:
        """At a table, or in the lobby."""
        kind, ids = (TableFeed, [game]) if game else (LobbyFeed, [client.campaign, client.page])
        there = self._following[client].get(kind.kind)
        if there is None or list(there.ids) != ids:
            self._unfollow(client, "chat")
            self._unfollow(client, "lobby" if game else "table")
            self._follow(client, kind, *ids)
        elif afresh:
            # It goes on following the chat, or it would keep a line that is removed meanwhile.
            self.tell_again(client, kind.kind)
            self.tell_again(client, "chat")

    def open_chat(self, client: Client, game: str | None) -> None:
        """Once it has been told of the place, so that it has somewhere to put the lines."""
        if client.chat:
            self._follow(client, ChatFeed, client.campaign, client.page, game)

    def tell_again(self, client: Client, kind: str) -> None:
        if feed := self._following.get(client, {}).get(kind):
            feed.add(client)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _follow(self, client: Client, make: type[Feed[Any]], *ids: str | None) -> None:
        name = topic(make.kind, *ids)
        if name in self._feeds and client in self._feeds[name].clients:
            return
        self._unfollow(client, make.kind)
        if name not in self._feeds:
            self._feeds[name] = make(self, *ids)
        self._feeds[name].add(client)
        self._following[client][make.kind] = self._feeds[name]

    def _unfollow(self, client: Client, kind: str) -> None:
        if feed := self._following[client].pop(kind, None):
            feed.remove(client)
            if not feed.clients:
                del self._feeds[topic(kind, *feed.ids)]
                for task in feed.tasks:
                    task.cancel()

    def _heard(self, name: str | None) -> None:
        for each in self._feeds if name is None else [name]:
            if each in self._feeds:
                self._feeds[each].changed.set()

    async def _renew_leases(self) -> None:
        here = [each for each in self._following if not each.ended.is_set()]
        if here:
            await self.run(partial(guests.stay, sockets={each.guest: each.id for each in here}))
        # One that left meanwhile may have been put back.
        for client in here:
            if client.ended.is_set():
                await self.mark_away(client)

    async def _maintain(self) -> None:
        swept, up_since = 0.0, self.since
        while True:
            await wait_for(self.beat, bounds.HEARTBEAT)
            try:
                await self._renew_leases()
                if bounds.now() >= swept + bounds.HEARTBEAT:
                    swept = bounds.now()
                    settled = swept >= up_since + bounds.RETURN_WITHIN
                    for step in sweeping.STEPS if settled else [sweeping.lapsed]:
                        await self.run(partial(step, now=int(swept)))
            except Exception as error:
                self.report(error)
                up_since = bounds.now()
            await asyncio.sleep(bounds.POLL)


def hub_of(app: FastAPI) -> Hub:
    hub: Hub | None = getattr(app.state, "hub", None)
    if hub is None or hub.loop is not asyncio.get_running_loop():
        hub = app.state.hub = Hub(app.state.service)
    return hub


@asynccontextmanager
async def running(app: FastAPI) -> AsyncIterator[None]:
    """For a worker's life. What was left before a restart is swept even if nobody comes back."""
    has_work = True
    # A worker that failed here would take all the others with it.
    with suppress(exc.OperationalError):
        has_work = await asyncio.to_thread(app.state.service.database.run, sweeping.has_work, writes=False)
    if has_work:
        hub_of(app)
    try:
        yield
    finally:
        if hub := getattr(app.state, "hub", None):
            await hub.close()
