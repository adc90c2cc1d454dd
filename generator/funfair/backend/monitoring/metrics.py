"""Adds the workers' numbers up, and writes them as Prometheus text."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, TypedDict

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric

from funfair.backend.monitoring.counts import BOUNDS
from funfair.backend.monitoring.figures import Figures
from funfair.backend.refusals import REFUSALS

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
# A worker that has not written for so many seconds is taken for dead.
LIVING_SECONDS = 5
GAUGES = {
    "workers": "Workers that are alive.",
    "queue_depth": "Requests that wait for a thread.",
    "requests_in_flight": "Requests that a thread is carrying out.",
    "pool_connections_in_use": "Database connections that are in use.",
    "pool_connections_idle": "Database connections that are open and free.",
    "pool_connections_max": "Database connections that the pools may open.",
}


class Snapshot(TypedDict):
    """One worker's numbers, with the counts of those that it replaced."""

    at: float
    answers: list[tuple[str, int, str, list[float]]]  # as in Counts
    busy: int
    gauges: dict[str, int]
    figures: Figures | None


@dataclass
class Metrics:
    snapshots: Sequence[Snapshot]
    is_healthy: bool

    def text(self) -> bytes:
        return generate_latest(self)

    def collect(self) -> Iterator[Metric]:
        yield from self._answers()
        living = [each["gauges"] for each in self.snapshots if time.time() - each["at"] < LIVING_SECONDS]
        for name, about in GAUGES.items():
            yield _gauge(name, about, [], {(): sum(each.get(name, 0) for each in living)})
        yield _gauge("healthy", "1 if /healthz would answer 200.", [], {(): self.is_healthy})
        if figures := newest_figures(self.snapshots):
            yield from _from_database(figures)

    def _answers(self) -> Iterator[Metric]:
        busy = sum(each["busy"] for each in self.snapshots)
        requests: Counter[tuple[str, ...]] = Counter({("any", "503"): busy})
        # From 0, or Prometheus would see no increase in the first of each.
        refusals: Counter[tuple[str, ...]] = Counter({(each,): 0 for each in (*REFUSALS, "client_gone")})
        refusals["busy",] = busy
        delays: dict[str, list[float]] = {}
        for snapshot in self.snapshots:
            for route, status, refusal, row in snapshot["answers"]:
                requests[route, str(status)] += int(sum(row[:-1]))
                if refusal:
                    refusals[refusal,] += int(sum(row[:-1]))
                delays[route] = [a + b for a, b in zip(delays.get(route, [0] * len(row)), row, strict=True)]
        yield _counter("requests", "Requests under /v1/.", ["route", "status"], requests)
        yield _counter("refusals", "Requests under /v1/ that were refused.", ["reason"], refusals)
        about = "From a request's arrival to its answer, the wait in the queue included."
        histogram = HistogramMetricFamily("funfair_request_duration_seconds", about, labels=["route"])
        for route, (*counts, seconds) in sorted(delays.items()):
            buckets = zip([*map(str, BOUNDS), "+Inf"], accumulate(counts), strict=True)
            histogram.add_metric([route], list(buckets), seconds)
        yield histogram


def newest_figures(snapshots: Iterable[Snapshot]) -> Figures | None:
    found = (figures for each in snapshots if (figures := each["figures"]))
    return max(found, key=lambda figures: figures["at"], default=None)


def _from_database(figures: Figures) -> Iterator[Metric]:
    age = round(max(0, time.time() - figures["at"]), 3)
    yield _gauge("figures_age_seconds", "Since stock and the outbox were counted.", [], {(): age})
    labels, prizes = ["campaign", "prize"], figures["prizes"]
    won = {(campaign, prize): won for campaign, prize, won, _ in prizes}
    yield _gauge("stock_won", "Wins of a prize, without testers'.", labels, won)
    left = {(campaign, prize): left for campaign, prize, _, left in prizes if left is not None}
    yield _gauge("stock_left", "The lesser of a prize's stock and codes that are left.", labels, left)
    for place, name, about in [
        (0, "outbox_waiting", "Webhooks and mails that have not been delivered yet."),
        (1, "outbox_given_up", "Webhooks and mails that were given up, and can be sent again."),
        (2, "outbox_late_seconds", "How long the oldest waiting webhook or mail has been due."),
    ]:
        values = {(campaign, host): numbers[place] for campaign, host, *numbers in figures["webhooks"]}
        yield _gauge(name, about, ["campaign", "host"], values)


def _gauge(name: str, about: str, labels: list[str], values: Mapping[Any, float]) -> Metric:
    return _filled(GaugeMetricFamily(f"funfair_{name}", about, labels=labels), values)


def _counter(name: str, about: str, labels: list[str], values: Mapping[Any, float]) -> Metric:
    return _filled(CounterMetricFamily(f"funfair_{name}", about, labels=labels), values)


def _filled(family: GaugeMetricFamily | CounterMetricFamily, values: Mapping[Any, float]) -> Metric:
    for labels, value in sorted(values.items()):
        family.add_metric(labels, value)
    return family
