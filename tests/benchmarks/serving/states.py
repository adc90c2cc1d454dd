"""Times `GET state` on two servers by turns."""

from functools import partial

from tests.benchmarks.serving import clients
from tests.benchmarks.slow_phone import medians, row


def _timed(server, token, seconds):
    asked = clients.closed_loop(server, clients.states([token]), 1, seconds)
    return {"ms": asked.median_ms, "bytes": len(asked.bodies[-1])}


def compare(name, many, none, target, trial):
    """`many` and `none` are each a server, and the token of a player there."""
    seconds, rounds = (0.1, 1) if trial else (0.3, 7)
    variants = {name: partial(_timed, *many, seconds), "none": partial(_timed, *none, seconds)}
    medians(variants, 1)  # Fills the pool and the caches.
    found = medians(variants, rounds)
    for each, figures in found.items():
        row(f"  {each}, {figures['bytes']:,.0f} bytes", 1000 * figures["ms"], " µs")
    row(f"  {name}, against none", found[name]["ms"] / found["none"]["ms"], "x", target)
