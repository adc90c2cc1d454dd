"""Wins a second on one stocked prize with codes, against ten, with 10 ms added to each database round trip."""

import json
import statistics
import time
from functools import partial

import psycopg

from tests.benchmarks.serving import clients, distance, fairs, servers
from tests.benchmarks.slow_phone import medians, row

DELAY = 0.01
PRIZES = {"one": 1, "ten": 10}
# One address's count of new players is a row too, and would only slow the setting up.
LIMITS = "limits: {new_players_per_hour: 0, plays_per_minute: 0}"


def round_trip_ms(url):
    with psycopg.connect(url, autocommit=True) as connection:
        times = []
        for _ in range(21):
            began = time.perf_counter()
            connection.execute("SELECT 1")
            times.append(time.perf_counter() - began)
    return 1000 * statistics.median(times)


def measure(server, plays, count, seconds):
    cpu = servers.Cpu(server.process.pid)
    # A new connection now and then, or one worker might keep all the clients for a whole round.
    played = clients.closed_loop(server, plays, count, seconds, reuse=3)
    codes = {json.loads(body)["win"]["code"] for body in played.bodies}
    assert len(codes) == played.count
    return {"rate": played.rate, "cores": cpu.microseconds() / 1e6 / played.seconds}


def run(folder, postgres, trial):
    workers, count, codes, seconds, rounds = (2, 16, 2000, 0.5, 1) if trial else (4, 64, 40_000, 3, 3)
    campaigns = [fairs.always_winning(folder, name, each, codes, LIMITS) for name, each in PRIZES.items()]
    with distance.delayed(postgres.port, DELAY) as port:
        for version, start in {"today": servers.today, servers.RELEASE: servers.release}.items():
            url = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
            print(f"{version}: {workers} workers, {count} clients, {round_trip_ms(url):.1f} ms a round trip")
            with start(campaigns, url, folder, workers) as server:
                variants = {}
                for name in PRIZES:
                    plays = clients.plays(clients.join(server, 4 * count, name), name)
                    variants[name] = partial(measure, server, plays, count, seconds)
                variants["ten"]()  # Fills the pools and the caches.
                found = medians(variants, rounds)
            for name, figures in found.items():
                row(
                    f"  wins a second on {name}, with {figures['cores']:.2f} cores of workers",
                    figures["rate"],
                )
            ratio = found["one"]["rate"] / found["ten"]["rate"]
            row("  one against ten", ratio, "x", at_least=0.8 if version == "today" else None)
