"""Whether this worker can store a play, told quickly whatever the database does."""

import time
from collections.abc import Callable

from funfair.backend import causes, logs
from funfair.backend.causes import Cause
from funfair.backend.database import Database
from funfair.backend.monitoring.probe import Probe
from funfair.backend.monitoring.shared_job import SharedJob

# In seconds.
FRESH, PATIENCE, HUNG, REMEMBERED = 0.5, 1.5, 5.0, 3.0
# A request may meet these where the probe doesn't, as in one damaged table.
LASTING = {each.name for each in (causes.DISK_FULL, causes.DISK_ERROR, causes.READ_ONLY, causes.DAMAGED)}
# The probe may meet these only because requests keep the database busy.
CROWDED = {each.name for each in (causes.SILENT, causes.TOO_MANY, causes.POOL_TIMEOUT)}


class Health:
    def __init__(self, database: Database, served_at: Callable[[], float]) -> None:
        """`served_at` gives when a request last got a 200, by `time.monotonic`."""
        self._database, self._served_at = database, served_at
        self._probe = Probe(database.engine)
        self._job = SharedJob(self._probe.run)
        self._met: tuple[Cause, float] | None = None
        self._was_read_only = False
        self.is_in_doubt = False  # something has failed, and no check has passed since
        database.on_error = self._failed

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
        self.is_in_doubt = cause is not None
        if cause:
            self._was_read_only |= cause.name == causes.READ_ONLY.name
            logs.report(cause)
            return cause
        if self._was_read_only:
            # The pool's connections would stay so, or stay with a server that is no longer the primary.
            self._was_read_only = False
            self._database.engine.dispose()
        return self._met[0] if self._met and now - self._met[1] < REMEMBERED else None

    def close(self) -> None:
        if not self._job.running_for:
            self._probe.close()

    def _failed(self, error: Exception) -> None:
        if cause := causes.outage(error):
            self.is_in_doubt = True
            self._was_read_only |= cause.name == causes.READ_ONLY.name
            if cause.name in LASTING:
                self._met = cause, time.monotonic()
            elif cause.name == causes.LOCKED.name:
                # Its client has most likely gone by now, and then no refusal would tell of it.
                logs.report(cause)
