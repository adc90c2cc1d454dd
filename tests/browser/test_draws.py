"""Named draws on an open page."""

import pytest
from playwright.sync_api import expect

from tests.support.phone import CLOSE, DIALOG, PLAY

FAIR = """
title: Fair
starts: 2030-11-01
ends: 2030-11-12
chances: {per_day: 9}
prizes:
  phone: {name: A phone, icon: 📱}
  tea: {name: Tea, icon: 🍵}
  mug: {name: A mug, icon: ☕}
draws:
  lucky:
    name: Golden draw
    odds: {tea: 0%}
    periods:
      - {from: 2030-11-11, until: 2030-11-11, odds: {phone: 100%}}
    sure: {after: 2, prize: mug}
pages:
  - {id: spin, type: wheel, draw: lucky}
  - {id: lamps, type: marquee, draw: lucky}
  - {id: board, type: dice, cells: {2: {draw: lucky}, 3: {draw: lucky}}}
"""


@pytest.fixture(params=["device", "backend"])
def visit_at(request, visit):
    def visit_at(time):
        if request.param == "device":
            return visit(FAIR, at=time)
        request.getfixturevalue("live").set_time(time)
        return request.getfixturevalue("visit_live")(FAIR, at=time)

    return visit_at


def outcome(phone):
    phone.page.click(PLAY)
    said = phone.text(DIALOG)
    phone.page.click(CLOSE)
    phone.page.wait_for_selector(DIALOG, state="detached")
    return said


def test_an_open_page_follows_a_period_and_the_sure_win_comes(visit_at):
    phone = visit_at("2030-11-10T23:50:00Z")
    page = phone.page
    stamp, now = (
        page.locator("[data-current] [data-shelved=phone] .for-now"),
        page.locator(f"{DIALOG} [data-now]"),
    )
    expect(stamp).to_be_visible()
    expect(page.locator("[data-page=lamps] .lamp[data-resting]").first).to_contain_text("A phone")
    assert ["A mug" in outcome(phone) for _ in range(3)] == [False, False, True]

    page.click("[data-current] [data-action=rules]")
    expect(now).to_contain_text("Usual odds")
    sheet = phone.text(DIALOG)
    assert (sheet.count("After 2 misses"), sheet.count("One go in “Golden draw”")) == (1, 3)
    if hasattr(phone, "backend"):
        phone.backend.set_time("2030-11-11T00:00:01Z")
    page.clock.fast_forward("10:01")
    expect(now).to_contain_text("11 Nov 2030 (UTC)")
    expect(page.locator("[data-resting]")).to_have_count(0)
    page.click(CLOSE)
    expect(page.locator("[data-current] .shelf .special")).to_be_visible()
    assert "A phone" in outcome(phone)
