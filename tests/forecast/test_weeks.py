"""A campaign with every rule of time and progress, played at a real backend and held against its forecast."""

import json
from collections import Counter
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
from anyio.from_thread import start_blocking_portal
from pytest import approx

from funfair.backend import tables
from funfair.campaign.load import load
from funfair.forecast.costs import forecast
from funfair.forecast.figures import Audience
from funfair.forecast.report.trial import Trial
from funfair.rules.zones import DAY
from tests.forecast.test_budget import run
from tests.forecast.test_report import text
from tests.support import raffles
from tests.support.backend import Backend
from tests.support.campaigns import write

WEEKS = """
id: fair
title: Fair
currency: GBP
backend: {url: 'http://127.0.0.1:1', limits: {plays_per_minute: 0}}
starts: 2030-11-01
ends: 2030-11-03
chances: {per_day: 2}
prizes:
  sun: {name: Sun, card: yes}
  moon: {name: Moon, card: yes}
  coins: {name: Coins, points: 10}
  bike: {name: Bike, cost: 90, stock: 6}
  tea: {name: Tea, cost: 1}
  jam: {name: Jam, cost: 2}
  pin: {name: Pin, cost: 1}
  mug: {name: Mug, cost: 5}
  hamper: {name: Hamper, cost: 20}
  trip: {name: Trip, cost: 300}
draws:
  lucky:
    odds: {bike: moments, tea: 10%}
    periods: [{from: 2030-11-03, odds: {tea: 60%}}]
    sure: {after: 1, prize: jam}
  cards: {odds: {sun: 50%, moon: 20%}}
milestones: {8: {prize: pin}}
tasks:
  hello: {type: check_in, name: Hello, prize: coins}
  friends: {type: invite, name: Friends, limit: 3, points: 30}
  packs: {type: code, name: Packs, codes: packs.csv, limit: 2}
raffles: {final: {prize: trip, winners: 2}}
pages:
  - {id: board, type: dice, columns: 3, rows: 3, lap: {points: 15},
     cells: {1: {draw: cards}, 2: {draw: lucky}, 4: {draw: cards}, 5: {chances: 1}, 6: {draw: cards}}}
  - {id: spin, type: wheel, draw: lucky, opens: 2030-11-02, hours: "20:00-20:15"}
  - {id: advent, type: calendar, doors: [{date: 2030-11-01, points: 20}, {date: 2030-11-03, draw: cards}]}
  - id: shop
    type: exchange
    offers:
      mug: {price: {points: 60}, prize: mug}
      grand: {price: {cards: [sun, moon]}, prize: hamper, limit: 1}
"""
CODES = [f"PACK{number * 7919**3 % 10**10:010}" for number in range(400)]
FILES = {"packs.csv": "\n".join(CODES)}
AUDIENCE = Audience(90, 3, invited=0.5)
STARTS = 1_919_721_600
SEED = 2


def forecast_of(folder, campaign=WEEKS, **habits):
    loaded = load(write(folder, campaign, FILES))
    assert loaded.campaign, "\n".join(problem.render() for problem in loaded.problems)
    return forecast(loaded.campaign, replace(AUDIENCE, **habits))


def ranges(found):
    figures = {name: prize.wins for name, prize in found.prizes.items() if not prize.in_wallet}
    figures |= {f"sets by day {day}": each for day, each in enumerate(found.sets[0].by_day, 1)}
    return figures | {"unspent": found.points.unspent, "cost": found.cost_by_day[-1]}


def outside(found, happened):
    return {name for name, each in ranges(found).items() if not each.low <= happened[name] <= each.high}


def visit(player, day, luck, codes):
    """As the forecast assumes, up to the offers."""

    def reward(name, **more):
        return player.post("rewards", {"id": name, **more}).json()

    assert "error" not in reward("task:hello")
    if day < 2:
        assert "error" not in reward("task:packs", code=codes.pop())
    if door := {0: 1, 2: 2}.get(day):
        assert "error" not in reward(f"door:advent:{door}")
    while player.play(page=luck.choice(["board", "spin"][: day + 1]))["chances"]:
        pass


def shop(player):
    """Gives their points, and whether they have completed the set."""
    held = player.state
    while held["points"] >= 60:
        held = player.post("rewards", {"id": "offer:shop:mug"}).json()
    answer = player.post("rewards", {"id": "offer:shop:grand"}).json()
    return held["points"], answer.get("error") != "cannot_afford"


def play_at_a_backend(folder, seed, monkeypatch):
    backend = Backend(f"sqlite:///{folder}/fair.db", folder)
    # One event loop for all the requests, which is far quicker than one for each.
    with start_blocking_portal() as backend.client.portal:
        happened = play(backend, seed, monkeypatch)
    backend.database.engine.dispose()
    return happened


def play(backend, seed, monkeypatch):
    luck, codes, happened = Random(seed), list(CODES), Counter()
    monkeypatch.setattr("funfair.backend.moments.secrets", SimpleNamespace(randbelow=luck.randrange))
    backend.service.below, backend.time = luck.randrange, STARTS
    backend.load(WEEKS, FILES)
    players = [backend.player() for _ in range(AUDIENCE.players // 2)]
    players += [backend.player(invite=inviter.state["invite"]) for inviter in luck.choices(players, k=45)]
    for day in range(3):
        for number, player in enumerate(luck.sample(players, len(players))):
            backend.time = STARTS + day * DAY + 20 * 3600 + number * 9
            visit(player, day, luck, codes)
        points, complete = zip(*map(shop, players), strict=True)
        happened[f"sets by day {day + 1}"], happened["unspent"] = sum(complete), sum(points)
    backend.time = STARTS + 3 * DAY
    raffles.close(backend)
    raffles.draw(backend)
    prizes, won = (
        load(backend.folder).campaign.prizes,
        Counter(win.prize for win in backend.rows(tables.wins)),
    )
    happened["cost"] = sum(float(prizes[name].cost) * count for name, count in won.items())
    return happened + won


@pytest.fixture(scope="module")
def happened(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        return play_at_a_backend(tmp_path_factory.mktemp("weeks"), SEED, monkeypatch)


@pytest.fixture
def small_panel(monkeypatch):
    monkeypatch.setattr("funfair.forecast.wallets.costs.TURNS", 0)


def test_what_happens_at_a_real_backend_is_inside_every_range(happened, tmp_path):
    # Each range is meant to miss one campaign in ten, so not every seed is inside them all.
    found = forecast_of(tmp_path)
    assert outside(found, happened) == set()
    assert len(ranges(found)) == 12 and all(happened[name] for name in ranges(found))


@pytest.mark.parametrize(
    ("rule", "instead", "habits", "missed"),
    [
        ("    periods: [{from: 2030-11-03, odds: {tea: 60%}}]\n", "", {}, "tea"),
        ("    sure: {after: 1, prize: jam}\n", "", {}, "jam"),
        ("bike: moments", "bike: 0.01%", {}, "bike"),
        (" lap: {points: 15},", "", {}, "mug"),
        ("{8: {prize", "{9: {prize", {}, "pin"),
        (" opens: 2030-11-02,", "", {}, "jam"),
        ("2030-11-01, points: 20", "2030-11-01, body: Hello", {}, "mug"),
        ("moon: 20%", "moon: 10%", {}, "sets by day 3"),
        ("winners: 2", "winners: 1", {}, "trip"),
        ("", "", {"invited": 0}, "mug"),
        ("", "", {"codes": 0}, "pin"),
        ("", "", {"spends": 0.5}, "unspent"),
    ],
)
def test_a_forecast_that_has_one_rule_wrong_misses(
    happened, tmp_path, small_panel, rule, instead, habits, missed
):
    assert rule in WEEKS
    assert missed in outside(forecast_of(tmp_path, WEEKS.replace(rule, instead), **habits), happened)


def test_the_terminal_the_json_and_the_report_say_the_same(tmp_path, small_panel, monkeypatch):
    monkeypatch.setattr("funfair.forecast.report.trial", lambda *_: Trial([], "Not built.", []))
    folder = write(tmp_path / "fair", WEEKS.replace("name: Sun", "name: Sun <b>"), FILES)
    options = ["--invited", "20", "--codes", "0.1", "--spends", "80%"]
    found = json.loads(run(folder, *options, "--json", "--no-report"))
    usual = {"players": 1000, "days": 3, "returning": 1, "uses": 1, "tasks": 1}
    assert found["audience"] == usual | {"invited": 0.2, "codes": 0.1, "spends": 0.8}
    assert found["tasks"]["packs"] == {"rewarded": 200} and "left_out" not in found
    assert found["raffles"]["final"]["entries"] == found["plays"]["expected"]
    (cards,), points = found["sets"], found["points"]
    assert (cards["offer"], cards["exact"], len(cards["by_day"])) == ("offer:shop:grand", True, 3)
    assert found["offers"]["offer:shop:grand"] == {"taken": approx(0.8 * cards["expected"]), "exact": True}
    assert points["spent"] == {"expected": approx(60 * found["prizes"]["mug"]["expected"]), "exact": True}
    assert points["unspent_cost"] == approx(points["unspent"]["expected"] * 5 / 60)

    printed = run(folder, *options, "--report", str(tmp_path / "r.html"))
    html = (tmp_path / "r.html").read_text("utf-8")
    assert "Sun &lt;b&gt;, Moon" in html
    for said in (printed, text(html)):
        assert "20% of the players came by the invitation" in said and "80% of the players take" in said
        for figure in (cards["expected"], points["unspent"]["expected"], found["milestones"]["8"]["players"]):
            assert f"{figure:,.0f}" in said
        assert f"{found['boards']['board']['laps']:.2f}" in said
    assert f"could cost up to {points['unspent_cost']:,.2f} GBP more" in printed
    assert f"Half of them have it by day {cards['half_by_day']}," in printed
