"""From starting `funfair backend run` to its first answer, with an unchanged million codes against none."""

import time
from functools import partial

from tests.benchmarks.serving import clients, fairs, servers
from tests.benchmarks.slow_phone import medians, row


def start(campaign, database, folder):
    began = time.monotonic()
    with servers.today(campaign, database, folder) as server:
        clients.join(server, 1)
        return {"ms": 1000 * (time.monotonic() - began), "MB": server.peak_bytes() / 1e6}


def run(folder, postgres, trial):
    count, rounds = (4000, 1) if trial else (1_000_000, 5)
    listed = fairs.always_winning(folder / "listed", "fair", prizes=1, codes=count)
    plain = fairs.always_winning(folder / "plain", "fair", prizes=1, codes=0)
    for kind in servers.DATABASES:
        print(kind)
        full, empty = (servers.new_database(kind, postgres, folder) for _ in range(2))
        variants = {
            "none": partial(start, plain, empty, folder),
            "unchanged": partial(start, listed, full, folder),
        }
        first = medians(variants, 1)["unchanged"]
        assert servers.sql(full, "SELECT count(*) FROM codes") == [(count,)]
        if kind == "PostgreSQL":
            # Left to itself, autovacuum would run during the measurement.
            servers.sql(full, "VACUUM ANALYZE codes")
        none, unchanged = medians(variants, rounds).values()
        for name, figures in {
            "no codes": none,
            f"{count:,} new codes": first,
            f"{count:,} unchanged codes": unchanged,
        }.items():
            row(f"  {name}, with a peak of {figures['MB']:,.0f} MB", figures["ms"], " ms")
        row("  unchanged against none: time", unchanged["ms"] / none["ms"], "x", 1.5)
        row("  and peak memory", unchanged["MB"] / none["MB"], "x", 1.5)
