"""Looks for events that are due, and starts their delivery."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from funfair.backend import causes, logs, outbox
from funfair.backend.service import Service
from funfair.backend.webhooks.client import Client
from funfair.backend.webhooks.condition import log
from funfair.backend.webhooks.delivery import Delivery

# In seconds.
POLL = 1.0
GRACE = 2.0

Address = tuple[str, str]  # a campaign and a URL


class Sender:
    """Each address has a task of its own, so that a slow one holds up only itself."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self.tasks: dict[Address, asyncio.Task[None]] = {}
        self._deliveries: dict[Address, Delivery] = {}
        self._client = Client(service)

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(POLL)
            try:
                await self.look()
            except Exception as error:
                _report(error)

    async def look(self) -> None:
        due = await asyncio.to_thread(self.service.database.read, outbox.waiting, self.service.now())
        for address in due:
            if address not in self._deliveries:
                self._deliveries[address] = Delivery(self.service, self._client, *address)
            if address not in self.tasks and not self._deliveries[address].condition.resting:
                self.tasks[address] = asyncio.create_task(self._deliver(address))

    async def close(self) -> None:
        """A call that is cut short is made again when its lease runs out."""
        for delivery in self._deliveries.values():
            delivery.closing = True
        if tasks := list(self.tasks.values()):
            await asyncio.wait(tasks, timeout=GRACE)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        await self._client.close()

    async def _deliver(self, address: Address) -> None:
        try:
            await self._deliveries[address].run()
        except Exception as error:
            _report(error)
        finally:
            del self.tasks[address]


def _report(error: Exception) -> None:
    if cause := causes.outage(error):
        logs.report(cause)
    else:
        log.error("Webhooks wait because of a fault.", exc_info=error)


@asynccontextmanager
async def sending(service: Service) -> AsyncIterator[None]:
    sender = Sender(service)
    watching = asyncio.create_task(sender.watch())
    try:
        yield
    finally:
        watching.cancel()
        await asyncio.wait([watching])
        await sender.close()
