"""The fall, and the replay of a log of taps."""

import json
import random
from collections import Counter

import pytest

from funfair.pages.catch import rules
from funfair.pages.catch.fall import HEIGHT, WIDTH, fall
from funfair.pages.catch.tally import MOST_TAPS, MOST_THINGS, Tally, perfect
from funfair.rules.turns import Context, Refusal

SETUP = {
    "duration": 20_000,
    "bonus": 10,
    "things": [
        {"worth": 10, "count": 45, "takes": 3000},
        {"worth": 50, "count": 6, "takes": 2000},
        {"worth": -30, "count": 9, "takes": 3300},
    ],
    "scores": [{"min": 30, "grant": {"points": 1}}, {"min": 500, "grant": {"points": 9}}],
}


def played(taps, seed=7, elapsed=20_000):
    return rules.act(SETUP, {"seed": seed}, {"taps": taps}, Context(None, 0, elapsed))


def on(thing, after=800):
    return [thing.starts + after, thing.x, thing.y(thing.starts + after)]


def of_worth(worth, seed=7):
    return [thing for thing in fall(SETUP, seed) if thing.worth == worth]


def test_seeds_differ_in_order_but_hold_the_same_things_and_the_same_best_score():
    orders = set()
    for seed in range(50):
        things = fall(SETUP, seed)
        orders.add(tuple(thing.kind for thing in things))
        assert Counter(thing.worth for thing in things) == {10: 45, 50: 6, -30: 9}
        taps = [on(thing) for thing in things if thing.worth > 0]
        assert played(taps, seed)["score"] == perfect(SETUP) == 450 + 300 + 5 * 10 + 42 * 20
    assert len(orders) == 50


def test_no_taps_score_nothing_and_earn_nothing():
    step = played([])
    assert (step["over"], step["score"], step["grants"]) == (True, 0, [])


def test_a_combo_pays_from_the_fifth_catch_and_a_miss_ends_it_but_a_bounce_does_not():
    taps = [on(thing) for thing in of_worth(10)[:5]]
    assert played(taps)["score"] == 60
    assert played(sorted([*taps, [taps[2][0] + 100, 0, 0]]))["score"] == 60
    assert played(sorted([*taps, [taps[2][0] + 250, 0, 0]]))["score"] == 50


def test_a_thing_is_caught_once_and_only_where_it_is():
    ms, x, y = on(of_worth(10)[0], 300)
    assert played([[ms, x, y]] * 3)["score"] == 10
    assert played([[ms, x, y + 135]])["score"] == 10
    assert played([[ms, x, y + 136]])["score"] == 0


def test_a_costly_thing_takes_points_but_never_below_zero():
    gold, bomb = of_worth(50)[0], of_worth(-30)[-1]
    assert played([on(gold), on(bomb)])["score"] == 20
    assert played([on(of_worth(-30)[0]), on(of_worth(50)[-1])])["score"] == 50


def test_nothing_can_be_caught_from_the_left_edge_where_a_phone_logs_its_misses():
    for seed in range(20):
        tally = Tally(SETUP, seed)
        assert not any(tally.under(on(thing)[0], 0, on(thing)[2]) for thing in tally.things)


@pytest.mark.parametrize(
    "taps",
    [
        None,
        "many",
        [5],
        [[1, 2]],
        [[1, 2, "3"]],
        [[1.5, 2, 3]],
        [[True, 2, 3]],
        [[-1, 2, 3]],
        [[20_001, 2, 3]],
        [[1, WIDTH + 1, 3]],
        [[1, 2, -1]],
        [[9, 2, 3], [8, 2, 3]],
        [[ms, 2, 3] for ms in range(0, 930, 30)],
    ],
)
def test_an_impossible_log_is_refused(taps):
    with pytest.raises(Refusal, match="bad_input"):
        played(taps)


def test_a_log_is_refused_until_the_round_could_have_ended():
    with pytest.raises(Refusal, match="bad_input"):
        played([], elapsed=19_999)


def test_the_longest_log_that_a_phone_can_make_fits_in_one_input():
    assert 2 * MOST_THINGS <= MOST_TAPS
    assert len(json.dumps({"taps": [[60_000, WIDTH - 1, HEIGHT]] * 2 * MOST_THINGS})) < 15_500


def test_better_bots_score_more_and_only_a_program_shows_signs():
    below, totals = random.Random(1).randrange, []
    for skill in (0, 30, 60, 100):
        logs = [rules.bot(SETUP, {"seed": seed}, skill, Context(below)) for seed in range(20)]
        steps = [played(log["taps"], seed) for seed, log in enumerate(logs)]
        totals.append(sum(step["score"] for step in steps))
        assert not any(step["signs"] for step in steps)
    assert totals == sorted(set(totals))
    assert len(played([on(thing, 240) for thing in of_worth(10)])["signs"]) == 2
