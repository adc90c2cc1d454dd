"""Sends one address its events: many calls at once, and one transaction for each batch of them."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from sqlalchemy import Connection

from funfair.backend import outbox
from funfair.backend.config import CampaignConfig
from funfair.backend.mail import smtp
from funfair.backend.outbox import Leased
from funfair.backend.service import Service
from funfair.backend.webhooks import bulk
from funfair.backend.webhooks.client import Client, Fault
from funfair.backend.webhooks.condition import AT_FIRST, AT_MOST, Condition, log

T = TypeVar("T")

BATCH = 500
# In seconds.
SETTLE_EVERY = 1.0
START_WITHIN = 5


class Delivery:
    _config: CampaignConfig  # as it was at the last batch

    def __init__(self, service: Service, client: Client, campaign: str, url: str) -> None:
        self.service, self.campaign, self.url = service, campaign, url
        self._is_urgent, is_mail = url.startswith(outbox.URGENT), outbox.is_mail(url)
        self._post = smtp.post if is_mail else client.post
        what = "Sign-in codes" if self._is_urgent else "Vouchers" if is_mail else "Webhooks"
        name = f"{what} of {campaign} " + ("by mail" if is_mail else f"to {outbox.host(url)}")
        # Mail servers allow few connections. What is urgent can't wait for a probe, and is soon dropped.
        self.condition = Condition(name, service.now, AT_FIRST if is_mail else AT_MOST, not self._is_urgent)
        self.closing = False
        self._ready: deque[Leased] = deque()
        self._calls: set[asyncio.Task[None]] = set()
        # Until they are settled. They outlast a lost database, which spares the receiver their repeats.
        self._delivered: list[Leased] = []
        self._failed: list[Leased] = []
        self._unsent: list[Leased] = []
        self._listed = True
        self._more = False  # the last batch did not take all that was due
        self._wake = asyncio.Event()

    async def run(self) -> None:
        """Until nothing is due, or the address is down."""
        try:
            if self.condition.down:
                await self._probe()
            if not self.condition.down:
                await self._drain()
            if not self._listed and (count := await self._in_parts(bulk.give_up)):
                log.warning("%s: %d given up, as it is no longer listed.", self.condition.name, count)
        except Exception:
            self._put_back()
            await asyncio.gather(*self._calls)
            raise
        finally:
            for call in self._calls:
                call.cancel()

    async def _probe(self) -> None:
        for row in await self._exchange(1, probe=True):
            self.condition.probed(await self._try(row))
            await self._exchange(0)
        if self.condition.down:
            await self._expire()
        else:
            await self._in_parts(bulk.bring_forward, self.service.now())

    async def _drain(self) -> None:
        began, look = self.service.now(), True
        while True:
            stopped = self.closing or self.condition.down
            waited = self.service.now() - (self._ready[0].until - outbox.LEASE) if self._ready else 0
            if stopped or waited > START_WITHIN:
                self._put_back()
            # As many as it is likely to get through soon, so that a slow address holds few leases.
            room = self.condition.at_once + 2 * len(self._delivered) - len(self._calls)
            wanted = min(room, BATCH) - len(self._ready) if look and not stopped else 0
            if wanted > 0 or self._delivered or self._failed or self._unsent:
                rows = await self._exchange(wanted)
                self._ready.extend(rows)
                self._more = len(rows) == wanted if wanted > 0 else self._more
            self._wake.clear()
            self._start_calls()
            if not (self._calls or self._ready or self._delivered or self._failed or self._unsent):
                return
            # The last few calls are waited for, or each new event would get a transaction of its own.
            look = not await self._woken() or self._more
            if self.service.now() > began + outbox.LIFETIME:
                # It answers, but has not caught up in all that time.
                await self._expire()

    async def _woken(self) -> bool:
        if self._calls:
            with suppress(TimeoutError):
                async with asyncio.timeout(SETTLE_EVERY):
                    await self._wake.wait()
        return self._wake.is_set() or not self._calls

    def _start_calls(self) -> None:
        if self.closing or self.condition.down or not self._listed:
            self._put_back()
        while self._ready and len(self._calls) < self.condition.at_once:
            if self.service.now() > self._ready[0].until - outbox.LEASE / 2:
                # The database kept this worker waiting, and another may soon take them.
                self._put_back()
            else:
                self._calls.add(asyncio.create_task(self._call(self._ready.popleft())))

    async def _call(self, row: Leased) -> None:
        self.condition.called(await self._try(row))
        self._calls.discard(asyncio.current_task())
        self._start_calls()
        half_idle = not self._ready and len(self._calls) <= self.condition.at_once // 2
        if not self._calls or (self._more and half_idle):
            self._wake.set()

    async def _try(self, row: Leased) -> Fault | None:
        config, url = self._config, self.url.removeprefix(outbox.URGENT)
        if self._is_urgent:
            is_listed = "mail" in config if outbox.is_mail(url) else url in config["webhooks"]
            is_wanted = is_listed and self.service.now() < row.event["expires"]
            fault = await self._post(config, url, row.event) if is_wanted else None
            (self._failed if fault and not fault.is_final else self._delivered).append(row)
        elif fault := await self._post(config, url, row.event):
            self._failed.append(row._replace(tries=len(outbox.WAITS)) if fault.is_final else row)
        else:
            self._delivered.append(row)
        return fault

    def _put_back(self) -> None:
        self._unsent.extend(self._ready)
        self._ready.clear()

    async def _exchange(self, wanted: int, *, probe: bool = False) -> list[Leased]:
        """Settles what is done, and takes more."""
        lists = self._delivered, self._failed, self._unsent
        done = [list(each) for each in lists]

        def work(connection: Connection) -> tuple[int, list[Leased]]:
            now = self.service.now()
            given_up = outbox.settle(connection, self.url, now, *done)
            self._config = self.service.config(connection, self.campaign)
            self._listed = self._is_urgent or self.url in outbox.listed(self._config)
            if wanted <= 0 or not self._listed:
                return given_up, []
            if probe:
                return given_up, outbox.lease_probe(connection, self.campaign, self.url, now)
            return given_up, outbox.lease(connection, self.campaign, self.url, now, wanted)

        given_up, rows = await self._write(work)
        for each, settled in zip(lists, done, strict=True):
            del each[: len(settled)]
        self.condition.gave_up(given_up, "as undeliverable" if outbox.is_mail(self.url) else "after 24 hours")
        return rows

    async def _expire(self) -> None:
        self.condition.gave_up(await self._in_parts(bulk.give_up, self.service.now() - outbox.LIFETIME))

    async def _in_parts(self, change: Callable[..., int], *given: Any) -> int:
        count = 0
        while not self.closing:
            began = time.monotonic()
            part = await self._write(lambda connection: change(connection, self.campaign, self.url, *given))
            count += part
            if part < bulk.PART:
                break
            await asyncio.sleep(time.monotonic() - began)
        return count

    async def _write(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.to_thread(self.service.database.run, work)
