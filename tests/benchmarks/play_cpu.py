"""A worker's CPU for a play, against the release's. About one play in four wins."""

from contextlib import ExitStack
from functools import partial

from tests.benchmarks.serving import clients, fairs, servers
from tests.benchmarks.slow_phone import medians, row

OLD, HELPED, NEW = servers.RELEASE, f"{servers.RELEASE} with uvloop and httptools", "today"
VERSIONS = {OLD: servers.release, HELPED: partial(servers.release, speed_ups=True), NEW: servers.today}


def measure(server, plays, count, seconds):
    cpu = servers.Cpu(server.process.pid)
    played = clients.closed_loop(server, plays, count, seconds)
    return {"cpu": cpu.microseconds() / played.count, "rate": played.rate}


def run(folder, postgres, trial):
    players, seconds, rounds = (32, 0.3, 1) if trial else (400, 0.8, 5)
    fair = fairs.usual(folder)
    for kind in servers.DATABASES:
        with ExitStack() as stack:
            running = {}
            for name, start in VERSIONS.items():
                server = stack.enter_context(
                    start(fair, servers.new_database(kind, postgres, folder), folder)
                )
                running[name] = server, clients.plays(clients.join(server, players))
                measure(*running[name], 32, seconds)  # Fills the pool and the caches.
            for count in (32, 1):
                print(f"{kind}, {count} at a time")
                variants = {name: partial(measure, *each, count, seconds) for name, each in running.items()}
                found = medians(variants, rounds)
                for name, figures in found.items():
                    row(f"  {name}, at {figures['rate']:,.0f} a second", figures["cpu"], " µs")
                row(f"  today against {OLD}", found[NEW]["cpu"] / found[OLD]["cpu"], "x", 0.5)
                row(f"  today against {HELPED}", found[NEW]["cpu"] / found[HELPED]["cpu"], "x")
