"""Forcing a period, a sure win and a winning moment."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import write
from tests.support.previews import preview_of, serving

FAIR = """
id: fair
title: Fair
starts: 2060-03-01
ends: 2060-03-09
chances: {per_day: 9}
prizes: {tea: {name: Tea}, mug: {name: A mug}, PRIZE}
draws:
  lucky:
    odds: {ODDS}
    periods: [{from: 2060-03-08, odds: {tea: 0.0001%}}]
    sure: {after: 1, prize: mug}
pages: [{id: spin, type: wheel, draw: lucky}]
"""
DEVICE = FAIR.replace(", PRIZE", "").replace("ODDS", "mug: 0%")
BACKEND = FAIR.replace("PRIZE", "bike: {name: A bike, stock: 90}").replace("ODDS", "bike: moments")


@pytest.mark.parametrize(
    "text", [DEVICE, BACKEND + "backend: {url: 'https://a.example'}"], ids=["device", "backend"]
)
def test_each_rule_of_a_named_draw_can_be_forced(browser, tmp_path, text):
    with (
        serving(preview_of(write(tmp_path, text))) as url,
        closing(browser.new_context(reduced_motion="reduce", locale="en-GB")) as context,
    ):
        page = context.new_page()
        page.goto(url)
        drawer = page.locator("#rehearsal")

        def press(name, choosing=None):
            drawer.locator("summary").click()
            if choosing:
                page.select_option("#rehearsal-wish", label=choosing)
            with page.expect_event("load"):
                drawer.get_by_role("button", name=name, exact=True).click()
            page.wait_for_selector("html[data-ready][data-rehearsed]", state="attached")

        def comes_true(wish, said):
            press("Force", choosing=wish)
            page.click("[data-action=play]")
            expect(page.locator("[role=dialog]")).to_contain_text(said)
            page.click("[data-action=close]")
            page.wait_for_selector("[role=dialog]", state="detached")

        press("Force", choosing="Win Tea")
        expect(drawer).to_contain_text("another period")
        press("lucky: period 1")
        comes_true("Sure win: A mug", "A mug")
        comes_true("No win", "Not this time")
        comes_true("Win Tea", "Tea")
        if "moments" in text:
            comes_true("Winning moment: A bike", "A bike")
