"""One worker, and 9,000 players who tap at once. Each tries again as the page does, under the same key."""

import asyncio
import itertools
import time
from contextlib import closing, suppress
from functools import partial
from random import Random

from tests.benchmarks.serving import clients, crowd, fairs, servers
from tests.benchmarks.slow_phone import row
from tests.stress.retries import Retries


async def tap(server, taps, patience):
    """Gives the crowd, the seconds after which each tap had its answer, and the health checks."""
    loop, luck, times, done = asyncio.get_running_loop(), Random(0), [], asyncio.Event()

    def send(request, retries):
        if not done.is_set():
            phones.send(request, partial(hear, request, retries))

    def hear(request, retries, status, body):
        if status != 200:
            loop.call_later(retries.delay_after(body), send, request, retries)
            return
        times.append(time.monotonic() - began)
        if len(times) == len(taps):
            done.set()

    with closing(crowd.Crowd(server.port, 2 * len(taps))) as phones:
        await phones.open(len(taps))
        timer = asyncio.create_task(phones.time_out())
        with crowd.health_checks(server.port) as checks:
            began = time.monotonic()
            for request in taps:
                send(request, Retries(luck))
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), patience)
            done.set()
            while phones.unanswered:
                await asyncio.sleep(0.05)
        timer.cancel()
    return phones, times, checks


def run(folder, postgres, trial):
    count, patience = 600 if trial else 9000, 60
    fair = fairs.usual(folder)
    for kind in servers.DATABASES:
        print(kind)
        with servers.today(fair, servers.new_database(kind, postgres, folder), folder) as server:
            plays = clients.plays(clients.join(server, count))
            phones, times, checks = clients.run(tap(server, list(itertools.islice(plays, count)), patience))
        row(f"  taps answered, of {count:,}", len(times), at_least=count)
        row("  within half a minute", sum(each < 30 for each in times))
        for share in (50, 99, 100):
            if len(times) >= (needed := count * share // 100):
                row(f"  until {share}% had their answer", times[needed - 1], " s")
        row("  requests for each tap", phones.sent / count)
        phones.report()
        crowd.report_health(checks)
        crowd.report_chances(server.database, len(times))
