"""Slow work that many callers share, and that none of them has to wait out."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class SharedJob(Generic[T]):
    """It runs on a thread of its own, one run at a time. Call it from the event loop."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._run: Future[T] | None = None
        self._began = self._ended = 0.0

    @property
    def running_for(self) -> float:
        return time.monotonic() - self._began if self._run and not self._run.done() else 0

    async def result(self, fresh: float, patience: float) -> T:
        """Of a run that ended within `fresh` seconds. TimeoutError once one has taken `patience`."""
        if self._run is None or (self._run.done() and time.monotonic() - self._ended >= fresh):
            self._run, self._began = Future(), time.monotonic()
            # Or the first caller to give up would cancel it for all.
            self._run.set_running_or_notify_cancel()
            # A daemon, so that a database which hangs can't hold up a stop.
            threading.Thread(target=self._carry_out, args=[self._run], daemon=True).start()
        run = self._run
        if not run.done() and (left := patience - self.running_for) > 0:
            await asyncio.wait_for(asyncio.wrap_future(run), left)
        return run.result(0)

    def _carry_out(self, run: Future[T]) -> None:
        try:
            result = self._work()
        except Exception as error:
            self._ended = time.monotonic()
            run.set_exception(error)
        else:
            self._ended = time.monotonic()
            run.set_result(result)
