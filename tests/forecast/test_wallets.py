"""Figures of time and progress that can be worked out by hand, and the rest against playing them out."""

import json
import threading
from collections import Counter
from contextlib import suppress
from math import exp
from random import Random
from statistics import fmean, quantiles, stdev

import pytest
from click.testing import CliRunner
from pytest import approx

from funfair.campaign import odds, terms
from funfair.campaign.load import load
from funfair.cli import main, terminal
from funfair.errors import JobError
from funfair.forecast.costs import forecast
from funfair.forecast.exported import as_json
from funfair.forecast.figures import Audience
from funfair.forecast.text import lines
from funfair.forecast.wallets.plan import usual_days
from funfair.forecast.whole import whole
from funfair.rules import offers, turns, wallet
from funfair.rules.zones import DAY
from tests.forecast.test_costs import PEN, campaign, card
from tests.support import campaigns

__all__ = ["campaign"]

CARDS = "sun: {name: Sun, card: yes}, moon: {name: Moon, card: yes}"


@pytest.fixture(autouse=True)
def small_panel(monkeypatch):
    monkeypatch.setattr("funfair.forecast.wallets.costs.TURNS", 4000)


def shop(draw, offers):
    return f"pages: [{{id: card, type: scratch, draw: {draw}}}, {{id: shop, type: exchange, offers: {offers}}}]\n"


def by_day(ranges):
    return [day.expected for day in ranges]


def test_a_period_counts_for_its_share_of_the_hours_in_which_the_game_is_open(campaign):
    text = """draws: {lucky: {odds: {pen: 10%}, periods: [{from: 2030-11-03 20:10, until: 2030-11-03, odds: {pen: 40%}}]}}
pages: [{id: card, type: scratch, draw: lucky, opens: 2030-11-02, hours: "20:00-20:15"}]
"""
    pen = forecast(campaign(PEN + text), Audience(1000, 4)).prizes["pen"]
    assert (by_day(pen.wins_by_day), pen.exact) == (approx([0, 300, 900, 1200]), True)


def test_earned_chances_wait_for_the_game_to_open_and_daily_ones_lapse(campaign):
    text = """tasks: {hi: {type: check_in, name: Hi}}
pages: [{id: card, type: scratch, draw: {pen: 100%}, opens: 2030-11-03, closes: 2030-11-03}]
"""
    pen = forecast(campaign(PEN + text), Audience(10, 4)).prizes["pen"]
    assert by_day(pen.wins_by_day) == approx([0, 0, 60, 60])


def test_a_sure_win_carries_its_run_of_misses_from_day_to_day(campaign):
    text = "chances: {per_day: 1}\ndraws: {lucky: {odds: {pen: 50%}, sure: {after: 2, prize: mug}}}\n"
    text += "prizes: {pen: {name: Pen}, mug: {name: Mug}}\n"
    pen, mug = forecast(campaign(text + card("lucky")), Audience(800, 4)).prizes.values()
    assert (by_day(mug.wins_by_day), mug.exact) == (approx([0, 0, 200, 300]), True)
    assert by_day(pen.wins_by_day) == approx([400, 800, 1100, 1450])


def test_a_milestone_needs_its_play_and_its_chances_count_towards_the_next(campaign):
    text = "chances: {per_day: 1, total: 5}\nmilestones: {2: {chances: 2}, 4: {prize: pen}, 5: {points: 7}}\n"
    found = forecast(campaign(PEN + text + card("{pen: 0%}")), Audience(80, 4, returning=0.5))
    assert found.milestones == approx({2: 40, 4: 40, 5: 20})
    assert (found.plays, found.prizes["pen"].wins.expected, found.exact) == (approx(220), approx(40), True)
    assert (found.points.unspent.expected, found.points.exact) == (approx(140), True)


def test_moments_are_won_as_they_come_if_anybody_plays_after_them(campaign):
    text = "prizes: {bike: {name: Bike, stock: 40}, pen: {name: Pen}}\n"
    text += 'pages: [{id: card, type: scratch, draw: {bike: moments, pen: 100%}, hours: "11:00-12:00"}]'
    bike, pen = forecast(campaign(text), Audience(1000, 4)).prizes.values()
    assert by_day(bike.wins_by_day) == approx([5, 15, 25, 35], abs=0.1)
    assert (pen.wins.expected, pen.exact) == (approx(12_000 - 35, abs=0.2), False)
    # One player has three uses a day, and each wins one at most.
    assert forecast(campaign(text), Audience(1, 4)).prizes["bike"].wins.high == 12


def test_friends_and_codes_stop_at_their_limits_and_codes_at_the_end_of_the_list(campaign):
    text = """tasks:
  friends: {type: invite, name: A, limit: 1, prize: pen}
  packs: {type: code, name: B, codes: packs.txt, limit: 3}
"""
    fair = campaign(
        PEN + text + card("{pen: 0%}"), {"packs.txt": "\n".join(f"PACK{n:09}" for n in range(99))}
    )
    found = forecast(fair, Audience(10, 4, invited=0.5, codes=0.5))
    assert found.tasks == approx({"friends": 10 * (1 - exp(-0.5)), "packs": 15})
    assert (found.plays, found.prizes["pen"].wins.expected) == approx((135, found.tasks["friends"]))
    found = forecast(fair, Audience(1000, 4))
    assert (found.tasks["packs"], found.plays, found.short_lists) == (approx(99), approx(12_099), ["packs"])


def test_a_set_with_a_card_of_one_in_a_hundred_thousand_is_exact_day_by_day(campaign):
    text = f"prizes: {{{CARDS}, car: {{name: Car}}}}\n"
    text += shop("{sun: 30%, moon: 0.001%}", "{car: {price: {cards: [sun, moon]}, prize: car, limit: 1}}")
    found = forecast(campaign(text), Audience(10**6, 4, spends=0.5))
    wanted = [1e6 * (1 - 0.7**n - 0.99999**n + 0.69999**n) for n in (3, 6, 9, 12)]
    (cards,), car = found.sets, found.prizes["car"]
    assert (by_day(cards.by_day), cards.exact, cards.day_of(0.5)) == (approx(wanted), True, 3)
    assert (cards.players.low, cards.players.high) == approx((101, 137), abs=4)
    assert (car.wins.expected, car.exact) == (approx(wanted[-1] / 2), True)


def test_a_card_with_a_small_stock_holds_back_the_set_in_a_huge_audience(campaign):
    text = (
        "prizes: {sun: {name: Sun, card: yes}, moon: {name: Moon, card: yes, stock: 20}, car: {name: Car}}\n"
    )
    text += shop("{sun: 30%, moon: 0.1%}", "{car: {price: {cards: [sun, moon]}, prize: car, limit: 1}}")
    found = forecast(campaign(text), Audience(10**6, 4))
    cards, car = found.sets[0], found.prizes["car"].wins
    assert (cards.players.expected, car.expected) == approx([20 * (1 - 0.7**11)] * 2, rel=0.02)
    assert (cards.players.high, car.high, cards.exact) == (20, 20, False)


def test_points_that_buy_one_thing_are_exact_and_those_left_have_a_cost(campaign):
    text = "chances: {per_day: 1}\nprizes: {coins: {name: C, points: 10}, mug: {name: Mug, cost: 6}}\n"
    found = forecast(
        campaign(text + shop("{coins: 50%}", "{mug: {price: 30, prize: mug}}")), Audience(160, 4)
    )
    points = found.points
    assert (by_day(found.prizes["mug"].wins_by_day), points.exact) == (approx([0, 0, 20, 50]), True)
    assert (points.earned.expected, points.spent, points.unspent_cost) == approx((3200, 1500, 1700 * 6 / 30))


@pytest.mark.parametrize(("saves_for", "pens", "mugs"), [("cheapest", 6, 0), ("dearest", 1, 1)])
def test_players_save_as_they_are_told_to_and_spend_the_rest_on_the_last_day(campaign, saves_for, pens, mugs):
    text = "prizes: {coins: {name: C, points: 10}, pen: {name: Pen}, mug: {name: Mug, stock: 5000}}\n"
    text += shop("{coins: 100%}", "{pen: {price: 20, prize: pen}, mug: {price: 90, prize: mug}}")
    found = forecast(campaign(text), Audience(100, 4, saves_for=saves_for))
    assert [each.taken for each in found.offers.values()] == approx([100 * pens, 100 * mugs])


def test_an_offer_that_has_run_out_takes_no_points_and_gives_no_fallback(campaign):
    text = "prizes: {coins: {name: C, points: 10}, pen: {name: P}, mug: {name: M, cost: 6, stock: 50, fallback: pen}}\n"
    found = forecast(
        campaign(text + shop("{coins: 100%}", "{mug: {price: 30, prize: mug}}")), Audience(100, 4)
    )
    assert [found.prizes[name].wins.expected for name in ("mug", "pen")] == approx([50, 0])
    assert (found.points.spent, found.points.unspent_cost) == approx((1500, 0))


def test_an_offer_that_pays_for_itself_is_refused(campaign):
    text = "prizes: {coins: {name: C, points: 10}}\n" + shop("{coins: 100%}", "{more: {price: 5, points: 6}}")
    with pytest.raises(JobError, match="offers in a day"):
        forecast(campaign(text), Audience(10, 4))


def test_a_raffle_has_no_more_winners_than_entrants(campaign):
    text = "raffles: {final: {prize: pen, winners: 5, entries: per_day}}\n" + PEN + card("{pen: 0%}")
    found = forecast(campaign(text), Audience(3, 4))
    assert (found.raffles["final"].entries, found.cost_by_day[-1].expected) == approx((12, 6))


DOORS = (
    "pages: [{id: c, type: calendar, doors: [{date: 2030-11-01, body: Hi}, {date: 2030-11-03, body: Ho}]}]\n"
)


def test_each_day_with_a_door_is_an_entry(campaign):
    text = "raffles: {final: {prize: pen, entries: per_day}}\n" + PEN + DOORS
    found = forecast(campaign(text), Audience(1000, 4, returning=0.5)).raffles["final"]
    assert (found.entries, found.entrants, found.winners) == approx((1250, 1000, 1))


@pytest.mark.parametrize(
    ("days", "page", "more"),
    [
        (7, "", ""),
        (7, "opens: 2030-11-01, closes: 2030-11-02", ""),
        (24, "opens: 2030-11-01, closes: 2030-11-24", ""),
        (20, "opens: 2030-11-01", "ends: 2030-11-20"),
        (11, "opens: 2030-11-11", "starts: 2030-11-01"),
        (7, "opens: 2030-11-01, closes: 2099-01-01", ""),
        (3, "closes: 2030-11-24", "starts: 2030-11-01\nends: 2030-11-03"),
    ],
)
def test_the_usual_days_reach_the_last_date(tmp_path, days, page, more):
    text = f"title: T\n{more}\n{PEN}pages: [{{id: card, type: scratch, draw: {{pen: 1%}}, {page}}}]"
    assert usual_days(load(campaigns.write(tmp_path / "fair", text)).campaign) == days


TANGLED = """
prizes:
  coins: {name: A, points: 10}
  sun: {name: B, card: yes, per_player: 1, fallback: coins}
  moon: {name: C, card: yes, stock: 12}
  pen: {name: D, per_player: 2}
  mug: {name: E, per_day: 3}
  car: {name: F}
draws: {lucky: {odds: {sun: 30%, moon: 15%, coins: 20%}, sure: {after: 1, prize: pen}}}
pages:
  - {id: card, type: scratch, draw: lucky}
  - id: shop
    type: exchange
    offers:
      car: {price: {cards: [sun, moon]}, prize: car}
      mug: {price: 20, prize: mug, chances: 1}
"""


def play_out(fair, players, random):
    """One whole campaign, in which every player takes all the offers that they can."""
    rules, prizes, game = terms.terms(fair), terms.prizes(fair), odds.of(fair.pages[0], fair).game
    people = [[{"purse": wallet.new_wallet(), "positions": {}, "rewards": []}, []] for _ in range(players)]
    won, today = Counter(), Counter()

    def claim(name):
        prize = fair.prizes[name]
        limits = (
            (person[1].count(name), prize.per_player),
            (won[name], prize.stock),
            (today[name], prize.per_day),
        )
        if any(count == limit for count, limit in limits):
            return False
        person[1].append(name)
        won[name], today[name] = won[name] + 1, today[name] + 1
        return True

    for now in range(rules["starts"], rules["ends"], DAY):
        occasion = {"terms": rules, "prizes": prizes, "now": now, "below": random.randrange, "claim": claim}
        today.clear()
        for person in random.sample(people, players):
            before = None
            while before is not person[0]:
                before = person[0]
                while wallet.left(rules, person[0]["purse"], now):
                    person[0], _ = turns.play(game, person[0], occasion)
                for offer in fair.pages[1].rewards():
                    with suppress(turns.Refusal):
                        person[0], _ = offers.take(offer, person[0], occasion, [], person[1])
    return won


def test_stock_limits_sure_wins_and_bought_chances_together_agree_with_playing_it_out(campaign, monkeypatch):
    monkeypatch.setattr("funfair.forecast.wallets.costs.TURNS", 40_000)
    fair, random = campaign(TANGLED), Random(1)
    played = [play_out(fair, 12, random) for _ in range(150)]
    for name, prize in forecast(fair, Audience(12, 4)).prizes.items():
        wins = [each[name] for each in played]
        low, *_, high = quantiles(wins, n=20)
        assert prize.wins.expected == approx(fmean(wins), abs=stdev(wins) / 4 + 0.05 * fmean(wins)), name
        assert (prize.wins.low, prize.wins.high) == approx((low, high), abs=2 + stdev(wins) / 2), name
        assert not prize.exact


def test_progress_goes_through_every_day_of_every_part_and_never_back(campaign):
    text = PEN + "pages: [{id: a, type: scratch, draw: {pen: 1%}}, {id: b, type: scratch, draw: {pen: 2%}}]"
    told = []
    whole(campaign(text), Audience(10, 4), lambda stage, done: told.append((done, stage)))
    shares = [done for done, _ in told]
    assert (shares, shares[-1]) == (sorted(shares), 1)
    days = [(stage.page, stage.day) for _, stage in told if stage.day]
    assert days == [(page, day) for page in ("", "b", "a") for day in (1, 2, 3, 4)]


def test_a_log_hears_of_a_long_forecast_on_standard_error(campaign, tmp_path, monkeypatch):
    campaign(PEN + card("{pen: 1%}"))
    heard, echo = threading.Event(), terminal.click.echo

    def listen(line, **options):
        echo(line, **options)
        if line.startswith("Day 1 of 4"):
            heard.set()

    monkeypatch.setattr(terminal, "SECONDS_BETWEEN_LINES", 0.01)
    monkeypatch.setattr(terminal.click, "echo", listen)
    monkeypatch.setattr("funfair.forecast.panel.check_turns", lambda *_: heard.wait(60))
    outcome = CliRunner().invoke(main, ["forecast", str(tmp_path), "--json", "--no-report"])
    assert "Day 1 of 4 (0%)" in outcome.stderr
    assert outcome.stdout.startswith("{")


@pytest.mark.parametrize(
    "habits",
    [
        {},
        {"players": 10**9},
        {"players": 1},
        {"returning": 0},
        {"uses": 0},
        {"tasks": 0, "spends": 0, "codes": 0},
    ],
)
@pytest.mark.parametrize(
    "text",
    [
        "pages: [{id: days, type: calendar, doors: [{date: 2030-11-02, points: 5}]}]",
        PEN + "tasks: {hi: {type: check_in, name: Hi, prize: pen}}\npages: [{id: hi, type: cover}]",
        TANGLED + "raffles: {final: {prize: car}}\nmilestones: {900: {points: 1}}",
    ],
    ids=["no prizes", "no pages to play", "tangled"],
)
def test_every_figure_is_a_number_for_any_audience(campaign, text, habits):
    fair = campaign(text)
    found = forecast(fair, Audience(**{"players": 100, "days": 2} | habits))
    written = json.dumps(as_json(fair, found), allow_nan=False)
    assert "simulated_players" in written and ": -" not in written
    assert "nan" not in "".join(lines(fair, found)).split()
