"""A leaderboard as players see it: their rank, their name, and a prize by rank."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from funfair.backend.leaderboards import review
from tests.support.backend import BACKEND
from tests.support.campaigns import write
from tests.support.phone import CLOSE, DIALOG, PLAY
from tests.support.previews import preview_of, serving
from tests.support.skill import presses

FAIR = """
title: Quick fingers
timezone: Asia/Shanghai
ends: 2060-11-11
chances: {per_day: 9}
prizes:
  shoes: {name: Running <b>shoes</b>, icon: 👟, stock: 1}
pages:
  - id: game
    type: presses
    leaderboard:
      period: week
      ranks: {1: {prize: shoes}, 2-10: {points: 50}}
      blocked_words: scam
"""
NO_LESSON = """
if (location.host) localStorage["funfair:fair"] ??= JSON.stringify({version: 1, lessons: ["game"]});
"""
BUTTON = "[data-current] .ranks-button:visible"
RANK = "[data-rank-of=game]"
LISTED = "[data-leaderboard] [data-rank]:not([data-vacant]) .ranks-name"


@pytest.fixture(autouse=True)
def own_types(monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")


def play(phone, keys):
    phone.page.click(PLAY)
    phone.page.wait_for_selector("[data-phase=playing]")
    phone.page.keyboard.type(keys + "e")
    phone.page.wait_for_selector("[data-phase=result]")


def choose(page, name):
    page.fill("[data-naming] input", name)
    page.keyboard.press("Enter")


def confirm(live, period):
    live.database.write(review.confirm, campaign="fair", page="game", period=period, service=live.service)


def test_two_players_are_ranked_named_and_told_once_what_they_won(visit_live, live):
    ana, bo = (visit_live(FAIR, presses(), script=NO_LESSON) for _ in range(2))
    ana.page.route("**/leaderboards/*", lambda route: route.abort(), times=1)
    ana.page.set_viewport_size({"width": 320, "height": 568})
    ana.page.dblclick(BUTTON)
    ana.page.click("[data-state=failed] [data-action=leaderboard-retry]")
    expect(ana.page.locator(DIALOG).get_by_text("No scores yet")).to_be_visible()
    expect(ana.page.locator(DIALOG)).to_contain_text("Ends in 5 d 12 h")
    ana.page.go_back()
    play(ana, "33")
    expect(ana.page.locator(RANK)).to_contain_text("No. 1 this week You’re in the lead!")
    ana.page.click(f"{RANK} [data-action=leaderboard-name]")
    choose(ana.page, "S.c.a.m")
    expect(ana.page.locator(".fault")).to_contain_text("isn’t allowed")
    choose(ana.page, " <i>Ana</i> ")
    expect(ana.page.locator(LISTED)).to_have_text(["<i>Ana</i>"])
    expect(ana.page.locator(".ranks-list [data-vacant]")).to_have_count(7)

    play(bo, "31")
    expect(bo.page.locator(RANK)).to_contain_text("No. 2 this week 3 more to move up")
    assert bo.events("rank") == [{"name": "rank", "page": "game", "rank": 2, "score": 4}]
    bo.page.click(BUTTON)
    bo.page.click(f"{DIALOG} [data-action=leaderboard-name]")
    choose(bo.page, "<I>ANA</I>")
    expect(bo.page.locator(".fault")).to_contain_text("taken")
    choose(bo.page, "Bo")
    expect(bo.page.locator(LISTED)).to_have_text(["<i>Ana</i>", "Bo"])
    expect(bo.page.locator("[data-rank='2']")).to_have_attribute("data-you", "")
    bo.page.go_back()
    expect(bo.page.locator(DIALOG)).to_have_count(0)

    live.set_time("2030-11-12T04:00:00Z")
    bo.reload().page.click(BUTTON)
    bo.page.click("button[data-tab=last]")
    expect(bo.page.locator(DIALOG)).to_contain_text("being checked")
    expect(bo.page.locator(f"{DIALOG} [data-own-rank]")).to_have_text("2")
    bo.page.click(CLOSE)
    confirm(live, "2030-W45")
    bo.page.click(BUTTON)
    expect(bo.page.locator(DIALOG)).to_contain_text("You finished no. 2!")
    assert "50 points" in bo.text(DIALOG)

    live.set_time("2060-12-01T00:00:00Z")
    ana.reload()
    expect(ana.page.locator(DIALOG)).to_contain_text("You finished no. 1!")
    assert "Running <b>shoes</b>" in ana.text("[data-prize=shoes]")
    for phone in (ana, bo):
        phone.reload().page.click(".season.ended .ranks-button")
        expect(phone.page.locator(DIALOG).get_by_text("Nobody was on this board")).to_be_visible()
        assert phone.events("rank_prize") == []


def test_only_a_campaign_with_a_backend_promises_ranks(visit, visit_live):
    fair = FAIR.replace("{points: 50}", "{points: 50}, 11: {draw: {shoes: 30%}}")
    alone, online = visit(fair.replace(", stock: 1", ""), presses()), visit_live(fair, presses())
    assert "leaderboard" not in alone.page.inner_html("body").lower()
    online.page.click("[data-current] [data-action=rules]")
    assert "each Monday at 00:00 (Shanghai)" in online.text(DIALOG)
    assert "No. 1 Running <b>shoes</b> No. 2–10 50 points" in online.text(".ranks-table")
    assert "No. 11 Running <b>shoes</b> 30%" in online.text(".ranks-table + .odds")
    assert "A score of 0 is listed, but wins no prize" in online.text(DIALOG)


def test_rehearsal_fills_a_board_and_gives_its_prize_again_and_again(browser, tmp_path):
    with (
        serving(preview_of(write(tmp_path, FAIR + BACKEND, presses()))) as url,
        closing(browser.new_context(reduced_motion="reduce", locale="en-GB")) as context,
    ):
        page = context.new_page()
        page.goto(url)
        for wish, part, said in [
            ("The player is no. 27", "[data-own-rank]", "27"),
            ("The player wins as no. 1", "h2", "You finished no. 1!"),
            ("The player wins as no. 1", "h2", "You finished no. 1!"),
        ]:
            page.locator("#rehearsal summary").first.click()
            page.select_option("#rehearsal-leaderboard", label=wish)
            with page.expect_event("load"):
                page.click("[data-rehearse=leaderboard]")
            page.wait_for_selector("html[data-rehearsed]", state="attached")
            expect(page.locator(f"{DIALOG} {part}")).to_have_text(said)
