"""Steering a preview, from its drawer."""

import itertools
from contextlib import closing

import pytest
from playwright.sync_api import expect

from funfair.build import pipeline
from funfair.build.cache import Cache
from funfair.build.site import Site
from funfair.campaign import odds, terms
from funfair.campaign.draws import variants
from funfair.campaign.load import load
from funfair.pages.quiz.rules import follow, result_of
from funfair.pages.quiz.steps import first_question, quiz
from funfair.resources import starter_folder, starters
from funfair.rules import turns
from funfair.rules.grants import own_prize
from funfair.rules.misses import odds_of_nothing
from funfair.rules.wallet import new_wallet
from funfair.studio.rehearsal import luck, scenes, wishes
from tests.support.campaigns import BOARD, write
from tests.support.previews import preview_of, serving

FAIR = """
id: fair
title: Fair
starts: 2060-03-01
ends: 2060-03-09
chances: {per_day: 1}
prizes: {mug: {name: A mug, per_player: 1}}
pages:
  - {id: hello, type: text, heading: Hello}
  - {id: board, type: dice, beat: 50ms, hop: 50ms, cells: {12: {draw: {mug: 0.0001%}}}}
"""


@pytest.mark.parametrize(
    "backend", ["", "backend: {url: 'https://play.example.com'}"], ids=["device", "backend"]
)
def test_the_drawer_steers_the_clock_the_luck_and_the_player(browser, tmp_path, backend):
    with (
        serving(preview_of(write(tmp_path, FAIR + backend))) as url,
        closing(browser.new_context(reduced_motion="reduce", locale="en-GB")) as context,
    ):
        page = context.new_page()
        page.goto(url)
        drawer, chances = page.locator("#rehearsal"), page.locator("[data-chances]")

        def press(name, choosing=None):
            drawer.locator("summary").click()
            if choosing:
                page.select_option("#rehearsal-wish", label=choosing)
            with page.expect_event("load"):
                drawer.get_by_role("button", name=name, exact=True).click()
            page.wait_for_selector("html[data-ready][data-rehearsed]", state="attached")

        expect(page.locator("html")).to_have_attribute("data-season", "not_started")
        press("First day")
        press("Force", choosing="Win A mug")
        expect(drawer).to_contain_text("the pawn has moved to cell")
        page.click("[data-action=play]")
        expect(page.locator("[data-prize=mug]")).to_be_visible()
        expect(drawer.locator("[data-wish]")).to_have_attribute("hidden", "")
        expect(chances).to_have_text("0")

        press("Refill chances")
        press("Force", choosing="Roll a 2")
        page.click("[data-action=play]")
        expect(page.locator("[data-pawn]")).to_have_attribute("data-cell", "14")
        press("Next day")
        expect(chances).to_have_text("1")

        press("Force", choosing="Win A mug")
        expect(drawer).to_contain_text("Start as a new player to win it again")
        press("Start as a new player")
        expect(page.locator("[data-current] h1")).to_have_text("Hello")
        expect(drawer).not_to_contain_text("to win it again")
        press("After the end")
        expect(page.locator("html")).to_have_attribute("data-season", "ended")


@pytest.mark.parametrize("starter", starters())
def test_every_outcome_on_offer_comes_true_under_the_real_rules(starter):
    campaign = load(starter_folder(starter)).campaign
    rules, tried = first_question(campaign) and quiz(campaign), 0
    for page in campaign.pages:
        if rules and page.id in rules["steps"]:
            assert page.id in follow(rules, scenes.of_page(campaign, page.id)["record"]["answers"])["pages"]
        for wish in wishes.on(page, campaign):
            # A game of skill is forced at an input, which ends its round.
            asked = luck.Asked(**dict(wish), **({"input": None} if page.is_skill else {}))
            plan = luck.plan(asked, page, campaign, 0)
            numbers = itertools.chain((number for _, number in plan.numbers), itertools.repeat(0))
            player = {"purse": new_wallet(), "positions": {page.id: plan.position}, "rewards": []}
            occasion = {
                "terms": {**terms.terms(campaign), "starts": None, "ends": None, "windows": {}},
                "prizes": terms.prizes(campaign),
                "now": 0,
                "below": lambda limit, numbers=numbers: next(numbers),
                "claim": lambda prize: True,
            }
            rule, subject = (
                (turns.play, odds.of(page, campaign).game)
                if page.is_game
                else (turns.give, reward_for(wish, page, campaign))
            )
            if page.is_skill:
                turn = turns.settle(plan.step, page.id, player, occasion)[1]
            else:
                turn = rule(subject, player, occasion)[1]
            if wish.shown:
                assert turn["shown"][wish.shown[0]] == wish.shown[1]
            elif wish.score is not None:
                assert plan.step["score"] == wish.score
            else:
                assert own_prize(turn) == wish.prize
            tried += 1
    for result in campaign.all_results:
        assert (
            result_of(rules, follow(rules, scenes.of_result(campaign, result.id)["record"]["answers"]))
            == result.id
        )
        tried += 1
    assert bool(tried) == bool(campaign.prizes or campaign.all_results)


def test_a_built_site_holds_no_rehearsal(tmp_path):
    folder = write(tmp_path, BOARD)
    built = pipeline.build(Site(load(folder).campaign, folder, Cache.default()))

    def holding(files):
        return [name for name, data in files.items() if b"rehears" in data.lower() or b"funfairScene" in data]

    assert holding(preview_of(folder).state.files)
    assert holding(built) == []


def reward_for(wish, page, campaign):
    """The first that can give it."""
    for reward in page.rewards():
        prizes = campaign.drawn(reward["draw"])
        usual = variants(reward["draw"], campaign)[0]
        if wish.prize in prizes or (prizes and not wish.prize and odds_of_nothing(usual)):
            return reward
    raise AssertionError(wish)
