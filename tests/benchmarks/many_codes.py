"""`GET state` with four lists of 250,000 codes, against none."""

from tests.benchmarks.serving import clients, fairs, servers, states

GIVE_HALF = """UPDATE codes SET given = true WHERE id IN (
    SELECT id FROM (SELECT id, ntile(2) OVER (PARTITION BY prize ORDER BY id) AS half FROM codes) AS ranked WHERE half = 1)"""


def run(folder, postgres, trial):
    count = 4000 if trial else 1_000_000
    listed = fairs.always_winning(folder / "listed", "fair", prizes=4, codes=count)
    plain = fairs.always_winning(folder / "plain", "fair", prizes=4, codes=0)
    for kind in servers.DATABASES:
        print(kind)
        with (
            servers.today(listed, servers.new_database(kind, postgres, folder), folder) as full,
            servers.today(plain, servers.new_database(kind, postgres, folder), folder) as empty,
        ):
            both = [(server, *clients.join(server, 1)) for server in (full, empty)]
            for stage in ("fresh", "half given"):
                if stage == "half given":
                    servers.sql(full.database, GIVE_HALF)
                if kind == "PostgreSQL":
                    # As autovacuum would within a minute. It is the statistics that can lead the planner to a scan.
                    servers.sql(full.database, "VACUUM ANALYZE codes")
                states.compare(f"{count:,} codes, {stage}", *both, 1.5, trial)
