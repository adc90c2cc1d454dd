"""The forecast for a million players beside that for a thousand, without the report."""

import time
from functools import partial

from PIL import Image

from funfair.campaign.load import load
from funfair.forecast.costs import forecast
from funfair.forecast.figures import Audience
from funfair.resources import starter_folder
from tests.benchmarks.slow_phone import medians, row
from tests.support import campaigns

CELLS = ["{prize: pen}", "{chances: 1}", "{draw: {mug: 5%, car: 0.0001%}}", "{jump: 3}", "{}", "{}", "{}"]
LARGE = f"""
id: fair
title: Fair
backend: {{url: 'http://127.0.0.1:1'}}
starts: 2030-01-01
ends: 2030-12-31
prizes:
  pen: {{name: Pen, cost: 1}}
  mug: {{name: Mug, cost: 5, stock: 9000, even_release: true, per_player: 1, fallback: pen}}
  car: {{name: Car, cost: 20000, stock: 3}}
pages:
  - id: board
    type: dice
    board: board.png
    positions: {[[20 + 40 * (n % 20), 20 + 40 * (n // 20)] for n in range(200)]}
    cells: {{{", ".join(f"{n}: {CELLS[n % 7]}" for n in range(200))}}}
"""


def timed(campaign, audience):
    start = time.perf_counter()
    forecast(campaign, audience)
    return {"ms": (time.perf_counter() - start) * 1000}


def run(folder):
    large = campaigns.write(folder, LARGE, {"board.png": Image.new("RGB", (800, 400))})
    for name, path, days, most in (
        ("dice starter, 7 days", starter_folder("dice"), 7, 1000),
        ("200 cells, 365 days", large, 365, 10_000),
    ):
        campaign = load(path).campaign
        times = medians({n: partial(timed, campaign, Audience(n, days)) for n in (1000, 10**6)}, runs=3)
        row(f"{name}, a thousand players", times[1000]["ms"], " ms", most)
        row(f"{name}, a million, against a thousand", times[10**6]["ms"] / times[1000]["ms"], "x", 2)
