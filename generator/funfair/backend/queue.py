"""Bounds a worker's work: a few threads, and a line that is never longer than they can soon clear."""

import asyncio
import contextvars
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from funfair.rules.turns import Refusal

T = TypeVar("T")

# In seconds. A page gives up on a request after 8.
USUAL_WAIT, LATE, LONGEST_WAIT = 1.5, 2.5, 4.0
THREADS_TURN = 0.04
RETRY_AFTER = (1, 2, 3)
# However slow the last calls were, this many may wait. However quick, no more than that many.
SHORTEST_LINE, LONGEST_LINE = 100, 2000
# So many reads in one turn of the event loop mean that it is falling behind.
MANY_READS = 8


class Queue:
    def __init__(self, threads: int) -> None:
        self.threads = threads
        self.refused = 0
        self._executor = ThreadPoolExecutor(threads, "call")
        self._line: deque[float] = deque()  # when each came
        self._running: set[int] = set()
        self._duration = 0.01  # of recent calls, in seconds
        self._reads = self._coming = 0  # in this turn of the event loop, and those of them given room
        self._may_start = threading.Event()
        self._may_start.set()

    @property
    def waiting(self) -> int:
        return len(self._line)

    @property
    def running(self) -> int:
        return len(self._running)

    def is_full(self, coming: int = 0) -> bool:
        room = min(max(USUAL_WAIT * self.threads / self._duration, SHORTEST_LINE), LONGEST_LINE)
        try:
            # Calls that hang give no duration.
            is_late = time.monotonic() - self._line[0] > LATE
        except IndexError:
            is_late = False
        return is_late or len(self._line) + coming >= room

    def refuse(self) -> int:
        """Counts one, and gives its seconds to wait. They vary, so that clients come back apart."""
        self.refused += 1
        return RETRY_AFTER[self.refused % len(RETRY_AFTER)]

    def note_read(self, loop: asyncio.AbstractEventLoop) -> bool:
        """Gives whether there is room for the request that is being read.

        The event loop gives up Python's lock between any two sockets, and would wait for the threads each
        time. Requests would then grow old in their sockets, where nobody can refuse them. So in a rush the
        two take turns: no call starts while the loop reads, and then the loop rests.
        """
        self._reads += 1
        if self._reads == 1:
            loop.call_soon(self._end_reads)
        elif self._reads == MANY_READS:
            self._may_start.clear()
        has_room = not self.is_full(self._coming)
        self._coming += has_room
        return has_room

    def _end_reads(self) -> None:
        if self._reads >= MANY_READS:
            self._may_start.set()
            if len(self._line) >= SHORTEST_LINE / 2:
                time.sleep(min(THREADS_TURN, len(self._line) * self._duration / self.threads / 2))
        self._reads = self._coming = 0

    async def run(self, work: Callable[[], T]) -> T:
        """On a thread, with the caller's context. Once it has begun, it is never refused."""
        if self.is_full():
            raise Refusal("busy", {"retry_after": self.refuse()})
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[T] = loop.create_future()
        # Taken by the thread or by the timer, whichever comes first.
        turn = threading.Lock()

        def settle(setter: Callable[[Any], None], value: Any) -> None:
            if not outcome.cancelled():
                setter(value)

        def give_up() -> None:
            if turn.acquire(blocking=False):
                settle(outcome.set_exception, Refusal("busy", {"retry_after": self.refuse()}))

        def take_turn() -> None:
            self._may_start.wait(1)
            self._line.popleft()
            if turn.acquire(blocking=False):
                try:
                    told: tuple[Any, Any] = outcome.set_result, self._timed(work)
                except BaseException as error:
                    told = outcome.set_exception, error
                # The loop may have closed, at the end of a stop's grace.
                with suppress(RuntimeError):
                    loop.call_soon_threadsafe(settle, *told)

        self._line.append(time.monotonic())
        self._executor.submit(contextvars.copy_context().run, take_turn)
        timer = loop.call_later(LONGEST_WAIT, give_up)
        try:
            return await outcome
        finally:
            timer.cancel()
            turn.acquire(blocking=False)

    def _timed(self, work: Callable[[], T]) -> T:
        began = time.monotonic()
        self._running.add(threading.get_ident())
        try:
            return work()
        finally:
            self._running.discard(threading.get_ident())
            self._duration += (time.monotonic() - began + 1e-6 - self._duration) / 100
