"""The dashboard with a million plays by 200,000 visitors, on SQLite."""

import time

from funfair.backend.dashboard import figures
from tests.benchmarks.slow_phone import row
from tests.support.backend import Backend
from tests.support.dashboard import FAIR, FILES, Marketer, fill


def run(folder):
    backend = Backend(f"sqlite:///{folder}/funfair.db", folder / "fair")
    backend.load(FAIR, FILES)
    fill(backend, 200_000)
    marketer = Marketer(backend)
    # Signing in led to the overview, whose figures are kept for a while.
    backend.time += figures.KEPT
    for name, request in {
        "overview": marketer.get,
        "overview, again": marketer.get,
        "one channel's funnel": lambda: marketer.get("?channel=wechat"),
        "look-up of a code, typed loosely": lambda: marketer.post("wins", typed="w 000 1234"),
        "search for a person": lambda: marketer.post("people", typed="138 0000 1234"),
        "winners as CSV": lambda: marketer.get("exports/winners.csv"),
        "leads as Excel": lambda: marketer.get("exports/leads.xlsx"),
    }.items():
        began = time.perf_counter()
        request().raise_for_status()
        row(name, (time.perf_counter() - began) * 1000, " ms")
    backend.database.engine.dispose()
