"""The rain, by finger and by key, on both referees."""

from playwright.sync_api import expect

from funfair.campaign.load import load
from funfair.resources import starter_folder
from tests.support import rain, same_scores
from tests.support.phone import DIALOG, PLAY

CAMPAIGN = """
title: Rain
chances: {per_day: 3}
prizes: {mug: {name: A mug}}
pages:
  - id: rain
    type: catch
    duration: 7s
    fall: 5s
    per_second: 2
    things: [{worth: 10, share: 3}, {worth: -3}]
    scores: [{min: 1, prize: mug}]
"""
SEEN = "[data-current] .rain-thing"


def begin(phone):
    phone.page.click(PLAY)
    phone.page.click("[data-action=skip-lesson]")
    rain.reach(phone.page, "playing")
    return phone.page


def result(phone):
    expect(phone.page.locator(f"{DIALOG} [data-prize=mug]")).to_be_visible(timeout=30_000)
    return int(phone.page.text_content("[data-result-score]"))


def test_the_backend_finds_the_score_that_the_phone_showed_across_a_reload(visit_live):
    phone = visit_live(CAMPAIGN, reduced_motion="no-preference")
    page = begin(phone)
    rain.catch(page)
    assert rain.score(page) == 10
    page.wait_for_function("() => document.querySelector('[data-time]').textContent < '0:07'")
    phone.reload()
    rain.reach(page, "paused")
    assert (page.locator(SEEN).count(), phone.text(".skill-so-far")) == (0, "Score 10")

    phone.backend.time += 7
    page.click(PLAY)
    rain.reach(page, "playing")
    assert rain.score(page) == 10
    assert page.text_content("[data-time]") < "0:07"
    rain.catch(page)
    assert (rain.score(page), result(phone), phone.chances) == (20, 20, 2)


def test_with_motion_reduced_things_stand_still_and_fingers_and_keys_catch_them(visit):
    phone = visit(CAMPAIGN)
    page = begin(phone)
    first = rain.in_sight(page)
    page.wait_for_timeout(200)
    assert first in page.evaluate(rain.IN_SIGHT)
    page.mouse.click(first["x"], first["y"])
    assert rain.score(page) == 10
    rain.catch(page, good=False)
    assert rain.score(page) == 7
    page.keyboard.press(rain.key_for(page))
    assert (rain.score(page), result(phone)) == (17, 17)


def test_rounds_score_alike_in_cpython_and_on_the_shipped_bundle(visit, tmp_path):
    phone, campaign = visit(starter_folder("catch")), load(starter_folder("catch")).campaign
    here, there = same_scores.in_both(phone.page, phone.host.folder, campaign, 30, tmp_path)
    assert here == there
    assert len(set(here)) > 15
