from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import write
from tests.support.previews import preview_of, serving

FAIR = """
id: fair
title: Fair
prizes: {mug: {name: A mug}, sun: {name: Sun, card: yes}}
pages:
  - {id: board, type: dice, lap: {points: 20}, cells: {2: {prize: sun}}}
  - {id: shop, type: exchange, offers: {box: {price: {points: 500, cards: [sun, sun]}, draw: {mug: 0.01%}}}}
"""


@pytest.mark.parametrize(
    "backend", ["", "backend: {url: 'https://play.example.com'}"], ids=["device", "backend"]
)
def test_a_lap_and_an_offers_prize_can_be_forced(browser, tmp_path, backend):
    with (
        serving(preview_of(write(tmp_path, FAIR + backend))) as url,
        closing(browser.new_context(reduced_motion="reduce", locale="en-GB")) as context,
    ):
        page = context.new_page()
        page.goto(url)

        def force(outcome):
            page.locator("#rehearsal summary").click()
            page.select_option("#rehearsal-wish", label=outcome)
            with page.expect_event("load"):
                page.get_by_role("button", name="Force", exact=True).click()
            page.wait_for_selector("html[data-ready][data-rehearsed]", state="attached")

        force("Finish a lap")
        page.click("[data-action=play]")
        expect(page.locator("[data-current] [data-points]")).to_have_text("20")
        force("Win A mug")
        page.click("[data-current] [data-offer=box]")
        expect(page.locator("[role=dialog] [data-prize=mug]")).to_be_visible()
        expect(page.locator("[data-current] [data-points]")).to_have_text("0")
