"""Games of skill in the check, the rules sheet, the forecast and the rehearsal."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner
from pytest import approx

from funfair.campaign.load import load
from funfair.campaign.skills import USUAL_MIX, read_skill, written
from funfair.cli import main
from funfair.forecast import scores_text
from funfair.forecast.costs import forecast
from funfair.forecast.figures import Audience
from funfair.studio.rehearsal import luck, wishes
from tests.support.campaigns import write
from tests.support.skill import CAMPAIGN, presses

HALF = Fraction(1, 2)
BACKEND = "id: fair\nbackend: {url: 'http://127.0.0.1:1'}\n"


@pytest.fixture
def fair(tmp_path, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    return lambda text=CAMPAIGN: load(write(tmp_path / "fair", text, presses()))


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("70", 70),
        ("0", 0),
        ("80, 20", ((20, HALF), (80, HALF))),
        ("２０：５０％，80: 50 %", ((20, HALF), (80, HALF))),
        ("20:0%,80:100%", 80),
        (written(USUAL_MIX), USUAL_MIX),
        *(
            (bad, None)
            for bad in ("", "101", "-1", "5.5", "20,20", "20:60%,80:60%", "20:100%,80", "1,2,3,4,5,6")
        ),
    ],
)
def test_a_skill_or_a_mix_is_read(typed, read):
    assert read_skill(typed) == read


def test_check_tells_of_tiers_out_of_reach_twice_listed_or_endless(fair):
    assert not fair().problems
    tiers = "{min: 9, chances: 1}\n      - {min: 100, points: 1}\n      - {min: 501, prize: mug}"
    said = " ".join(each.message for each in fair(CAMPAIGN.replace("{min: 9, prize: mug}", tiers)).problems)
    assert "Hardly anybody will reach 100" in said and "Nobody can reach 501" in said and "for ever" in said
    assert "Two tiers start at 5" in fair(CAMPAIGN.replace("min: 9", "min: 5")).problems[0].message


def test_each_player_keeps_their_skill(fair):
    """The bot of skill 0 never scores, and that of 100 always wins the mug."""
    campaign = fair(CAMPAIGN.replace("cost: 10", "cost: 10, per_player: 1")).campaign
    found = forecast(campaign, Audience(1000, 1, skill=read_skill("0:75%,100:25%")))
    assert found.prizes["mug"].wins.expected == approx(250)
    assert found.scores["game"].rounds == approx([2250, 0, 0, 750])


def test_ranks_are_paid_each_period_as_far_as_players_and_stock_go(fair, tmp_path):
    board = "type: presses\n    leaderboard: {period: week, ranks: {1: {prize: cup}, 2-50: {prize: cap}}}"
    text = CAMPAIGN.replace("type: presses", board) + BACKEND + "starts: 2060-03-06\nends: 2060-03-15"
    prizes = "prizes:\n  cup: {name: A cup, cost: 100, stock: 2}\n  cap: {name: A cap, cost: 5}"
    loaded, report = fair(text.replace("prizes:", prizes)), tmp_path / "report.html"
    options = ["forecast", str(loaded.folder), "--players", "11", "--json", "--report", str(report)]
    found = json.loads(CliRunner().invoke(main, options, catch_exceptions=False).stdout)
    # From a Saturday to the Monday nine days on.
    assert found["ranks"]["game"] == {
        "periods": 3,
        "winners": {"1": 3, "2-50": 30},
        "cost": 350,
        "points": 0,
        "chances": 0,
        "exact": False,
    }
    assert (found["prizes"]["cup"]["expected"], found["prizes"]["cap"]["expected"]) == (2, 30)
    assert found["audience"]["skill"] == {"20": 0.3, "50": 0.5, "90": 0.2}
    assert [tier["min"] for tier in found["scores"]["game"]["tiers"]] == [1, 5, 9]
    assert "Cost of prizes by rank" in report.read_text("utf-8")


def test_points_by_rank_are_earned_and_unspent_and_chances_by_rank_are_told(fair):
    board = "type: presses\n    leaderboard: {period: day, ranks: {1: {points: 500}, 2-3: {chances: 4}}}"
    plain, ranked = (
        forecast(fair(text + BACKEND).campaign, Audience(20, 3))
        for text in (CAMPAIGN, CAMPAIGN.replace("type: presses", board))
    )
    before = plain.points.earned.expected if plain.points else 0
    assert (ranked.ranks["game"].points, ranked.ranks["game"].chances) == (1500, 24)
    assert ranked.points.earned.expected == ranked.points.unspent.expected == approx(before + 1500)
    assert ranked.points.earned.low >= 1500
    assert "They give 24 chances, which are left out" in str(list(scores_text.parts(ranked)))


def test_a_rehearsed_prize_ends_the_round_in_the_tier_that_gives_it(fair):
    campaign = fair().campaign
    page = campaign.pages[0]
    wished = [(each.prize, each.score) for each in wishes.on(page, campaign)]
    assert wished == [("pen", None), ("mug", None), (None, None), *((None, score) for score in (0, 1, 5, 9))]
    steps = [
        luck.plan(luck.Asked(page="game", input=None, **wish), page, campaign, 0).step
        for wish in ({"prize": "mug"}, {"prize": "pen"}, {}, {"score": 77})
    ]
    assert [step["score"] for step in steps] == [9, 5, 5, 77]
