"""Setting points and cards, and forcing a milestone, from the preview's drawer."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import write
from tests.support.previews import preview_of, serving

FAIR = """
id: fair
title: Fair
chances: {per_day: 1}
prizes: {luck: {name: Luck, card: yes}, joy: {name: Joy, card: yes}}
milestones: {5: {points: 50}}
pages: [{id: spin, type: wheel, draw: {luck: 100%}}]
"""


@pytest.mark.parametrize("backend", ["", "backend: {url: 'https://x.example'}"], ids=["device", "backend"])
def test_the_drawer_fills_the_wallet_and_brings_a_milestone_again(browser, tmp_path, backend):
    with (
        serving(preview_of(write(tmp_path, FAIR + backend))) as url,
        closing(browser.new_context(reduced_motion="reduce", locale="en-GB")) as context,
    ):
        page = context.new_page()
        page.goto(url)

        def press(name):
            page.click("#rehearsal summary")
            with page.expect_event("load"):
                page.click(f"[data-rehearse={name}]")
            page.wait_for_selector("html[data-ready][data-rehearsed]", state="attached")

        press("points")
        press("cards")
        for points in ("150", "200"):
            press("milestone")
            page.click("[data-action=play]")
            expect(page.locator("[data-prize=luck]")).to_be_visible()
            page.click("[data-action=collect]")
            expect(page.locator("#dialog-title")).to_have_text("Milestone reached!")
            expect(page.locator("[data-points]")).to_have_text(points)
        counts = page.eval_on_selector_all("[data-card]", "all => all.map(each => each.dataset.count)")
        assert counts == ["3", "1"]
