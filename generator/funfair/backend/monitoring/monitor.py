"""One worker's part: it counts, tells the other workers, logs a rush, and answers a scrape."""

import asyncio
import logging
import os
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from funfair.backend import failures
from funfair.backend.monitoring import figures, worker_files
from funfair.backend.monitoring.counts import Counts
from funfair.backend.monitoring.health import PATIENCE, Health
from funfair.backend.monitoring.metrics import Metrics, Snapshot, newest_figures
from funfair.backend.monitoring.shared_job import SharedJob
from funfair.backend.monitoring.worker_files import WorkerFiles
from funfair.backend.service import Service

TOKEN_VARIABLE = "FUNFAIR_METRICS_TOKEN"
# In seconds.
TICK, RECHECK = 1.0, 2.0
RUSH = (
    'Requests come faster than this worker can answer, and it refuses some as "busy". '
    "Add workers or machines, or see whether the database is slow."
)

log = logging.getLogger("funfair.backend")


def token() -> str:
    # One that was read from a file often ends in a newline.
    return os.environ.get(TOKEN_VARIABLE, "").strip()


class Monitor:
    def __init__(self, service: Service) -> None:
        self._service, self._counts = service, Counts()
        service.on_answer = self._counts.record
        self.health = Health(service.database, lambda: self._counts.served_at)
        self._files: WorkerFiles | None = None
        self._figures: figures.Figures | None = None
        self._counting = SharedJob(self._count_figures)
        self._inherited_busy = self._logged_busy = 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        if folder := os.environ.get(worker_files.FOLDER_VARIABLE):
            self._join(Path(folder))
        tasks = [asyncio.create_task(each()) for each in (self._keep_ticking, self._keep_checking)]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            self._log_rush()
            self._share({**self._snapshot(), "gauges": {}})
            if self._files:
                self._files.close()
            self.health.close()

    async def scrape(self) -> bytes:
        trouble, _ = await asyncio.gather(self.health.trouble(), self._refresh_figures())
        # Written before it is shown, so that no other worker can then show less.
        self._share(own := self._snapshot())
        return Metrics([own, *self._others()], trouble is None).text()

    def _join(self, folder: Path) -> None:
        try:
            self._files = WorkerFiles(folder)
        except OSError as error:
            worker_files.report(error)
            return
        if before := self._files.inherited:
            self._inherited_busy, self._figures = before["busy"], before["figures"]
            self._counts.answers |= {
                (route, status, why): row for route, status, why, row in before["answers"]
            }

    async def _keep_ticking(self) -> None:
        while True:
            self._log_rush()
            self._share(self._snapshot())
            await asyncio.sleep(TICK)

    async def _keep_checking(self) -> None:
        """So that the log names a database that hangs, and calls no trouble over too soon."""
        while True:
            await asyncio.sleep(RECHECK)
            is_stuck = self._service.queue.running and time.monotonic() - self._counts.served_at > RECHECK
            if is_stuck or self.health.is_in_doubt:
                await self.health.trouble()

    def _log_rush(self) -> None:
        if count := self._service.queue.refused - self._logged_busy:
            self._logged_busy += count
            log.warning(RUSH, extra={"cause": "busy", "count": count})

    def _snapshot(self) -> Snapshot:
        queue = self._service.queue
        pool: Any = self._service.database.engine.pool
        return {
            "at": time.time(),
            "answers": [(*key, row) for key, row in self._counts.answers.items()],
            "busy": self._inherited_busy + queue.refused,
            "gauges": {
                "workers": 1,
                "queue_depth": queue.waiting,
                "requests_in_flight": queue.running,
                "pool_connections_in_use": pool.checkedout(),
                "pool_connections_idle": pool.checkedin(),
                "pool_connections_max": pool.size(),
            },
            "figures": self._figures,
        }

    def _share(self, snapshot: Snapshot) -> None:
        if self._files:
            try:
                self._files.write(snapshot)
            except OSError as error:
                worker_files.report(error)

    def _others(self) -> list[Snapshot]:
        return self._files.of_others() if self._files else []

    async def _refresh_figures(self) -> None:
        known = newest_figures([self._snapshot(), *self._others()])
        if known is None or not known["at"] <= time.time() < known["until"]:
            # The scrape then shows the last that there are, with their age.
            with suppress(TimeoutError):
                await self._counting.result(0, PATIENCE)

    def _count_figures(self) -> None:
        try:
            self._figures = figures.count(self._service)
        except Exception as error:
            if failures.refusal_for(error) is None:
                log.exception("Stock and the outbox can't be counted for /metrics.")
