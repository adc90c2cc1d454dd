from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

WORKERS = 12

T = TypeVar("T")


def together(
    work: Callable[[str], T], names: Iterable[str], done: Callable[[int, int], None] | None = None
) -> dict[str, T]:
    """Works on several files at once. After a failure it starts no more, and waits for those under way."""
    outcomes = {}
    with ThreadPoolExecutor(WORKERS) as pool:
        try:
            jobs = {pool.submit(work, name): name for name in names}
            for job in as_completed(jobs):
                outcomes[jobs[job]] = job.result()
                if done:
                    done(len(outcomes), len(jobs))
        finally:
            pool.shutdown(cancel_futures=True)
    return outcomes
