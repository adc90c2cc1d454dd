"""`GET state` for a player who has won 5,000 times, against one who never has."""

from itertools import islice

from tests.benchmarks.serving import clients, fairs, servers, states


def run(folder, postgres, trial):
    count = 200 if trial else 5000
    fair = fairs.always_winning(folder, "fair", prizes=4, codes=2 * count * 4)
    for kind in servers.DATABASES:
        print(kind)
        with (
            servers.today(fair, servers.new_database(kind, postgres, folder), folder) as full,
            servers.today(fair, servers.new_database(kind, postgres, folder), folder) as empty,
        ):
            both = [(server, *clients.join(server, 1)) for server in (full, empty)]
            clients.closed_loop(full, islice(clients.plays(both[0][1:]), count), 2)
            assert servers.sql(full.database, "SELECT count(*) FROM wins") == [(count,)]
            if kind == "PostgreSQL":
                # As autovacuum would within a minute.
                servers.sql(full.database, "VACUUM ANALYZE")
            states.compare(f"{count:,} wins", *both, 3, trial)
