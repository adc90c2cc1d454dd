"""Whether this worker can store a play, told quickly whatever the database does."""

import time
from collections.abc import Callable

from sqlalchemy import Engine, event
from sqlalchemy.engine import ExceptionContext

from funfair.backend import causes, logs
from funfair.backend.causes import Cause
from funfair.backend.monitoring.probe import Probe
from funfair.backend.monitoring.shared_job import SharedJob

# In seconds.
FRESH, PATIENCE, HUNG, REMEMBERED = 0.5, 1.5, 5.0, 3.0
# A request may meet these where the probe doesn't, as in one damaged table.
LASTING = {each.name for each in (causes.DISK_FULL, causes.DISK_ERROR, causes.READ_ONLY, causes.DAMAGED)}
# The probe may meet these only because requests keep the database busy.
CROWDED = {each.name for each in (causes.SILENT, causes.TOO_MANY, causes.POOL_TIMEOUT)}


class Health:
    def __init__(self, engine: Engine, served_at: Callable[[], float]) -> None:
        """`served_at` gives when a request last got a 200, by `time.monotonic`."""
        self._served_at = served_at
        self._probe = Probe(engine)
        self._job = SharedJob(self._probe.run)
        self._met: tuple[Cause, float] | None = None
        event.listen(engine, "handle_error", self._failed)

    async def trouble(self) -> Cause | None:
        if self._job.running_for > HUNG:
            self._probe.interrupt()
        try:
            cause = await self._job.result(FRESH, PATIENCE)
        except TimeoutError:
            cause = causes.SILENT
        now = time.monotonic()
        if cause and cause.name in CROWDED and now - self._served_at() < PATIENCE:
            cause = None
        if cause is None and self._met and now - self._met[1] < REMEMBERED:
            return self._met[0]
        if cause:
            logs.report(cause)
        return cause

    def close(self) -> None:
        if not self._job.running_for:
            self._probe.close()

    def _failed(self, context: ExceptionContext) -> None:
        cause = causes.cause_of(context.original_exception)
        if cause and cause.name in LASTING:
            self._met = cause, time.monotonic()
            if cause.name == causes.READ_ONLY.name:
                # It would stay so after the fix, or stay with a server that is no longer the primary.
                context.is_disconnect = True
