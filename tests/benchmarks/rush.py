"""One worker, offered ten times the plays that it can answer."""

import asyncio
import statistics
import time
from contextlib import closing

from tests.benchmarks.serving import clients, crowd, fairs, servers
from tests.benchmarks.slow_phone import row

TIMES, CLIENTS, MOST_CONNECTIONS = 10, 32, 15_000


async def offer(server, plays, rate, seconds, connections):
    """Gives the crowd, the figures of the time in which it asked, and the health checks."""
    with closing(crowd.Crowd(server.port, MOST_CONNECTIONS)) as phones:
        await phones.open(connections)
        timer = asyncio.create_task(phones.time_out())
        with crowd.health_checks(server.port) as checks:
            worker, own, began = servers.Cpu(server.process.pid), time.process_time(), time.monotonic()
            due = 0
            while (passed := time.monotonic() - began) < seconds:
                for _ in range(due, due := int(passed * rate)):
                    phones.send(next(plays))
                await asyncio.sleep(0.002)
            figures = {
                "offered": phones.sent / passed,
                # The line that is cleared afterwards does not count.
                "answered": phones.statuses[200] / passed,
                "worker": worker.microseconds() / 1e4 / passed,
                "generator": 100 * (time.process_time() - own) / passed,
            }
            while phones.unanswered:
                await asyncio.sleep(0.05)
        timer.cancel()
    return phones, figures, checks


def run(folder, postgres, trial):
    players, connections, calm, seconds = (100, 1000, 0.3, 2) if trial else (2000, 4000, 1.2, 10)
    fair = fairs.usual(folder)
    for kind, ready in (("PostgreSQL", connections), ("SQLite", connections), ("PostgreSQL", 0)):
        print(f"{kind}, with {ready:,} connections open beforehand. All are kept alive.")
        with servers.today(fair, servers.new_database(kind, postgres, folder), folder) as server:
            plays = clients.plays(clients.join(server, players))
            # The first fills the pool and the caches.
            rounds = [clients.closed_loop(server, plays, CLIENTS, calm) for _ in range(4)]
            rate = TIMES * statistics.median(each.rate for each in rounds[1:])
            phones, found, checks = clients.run(offer(server, plays, rate, seconds, ready))
            rounds += [clients.closed_loop(server, plays, CLIENTS, calm) for _ in range(3)]
        before, after = (statistics.median(each.rate for each in part) for part in (rounds[1:4], rounds[4:]))
        capacity = (before + after) / 2
        row(f"  capacity, a second: {before:,.0f} before and {after:,.0f} after", capacity)
        row(
            f"  offered, {found['offered']:,.0f} a second, against capacity", found["offered"] / capacity, "x"
        )
        row(
            f"  answered, {found['answered']:,.0f} a second, against capacity",
            found["answered"] / capacity,
            "x",
            at_least=0.8,
        )
        phones.report()
        row("  share of a core that the worker used", found["worker"], "%")
        row("  and the generator", found["generator"], "%")
        crowd.report_health(checks)
        crowd.report_chances(server.database, phones.statuses[200] + sum(each.count for each in rounds))
