"""What a player has before the runtime arrives, and if it never does."""

import pytest
from playwright.sync_api import expect

from tests.support.campaigns import BOARD
from tests.support.phone import DIALOG, NEXT, PLAY, moment

SHAKING = "document.querySelector('[data-die]').getAnimations().length"


def before_the_runtime(phone, suffix=""):
    release = phone.hold_scripts()
    phone.open_without_waiting(suffix)
    return release


def test_the_first_screen_is_the_same_picture_without_the_runtime(visit):
    phone = visit()
    for roll in (6, 1, 6):
        phone.roll(roll)
    release = before_the_runtime(phone)
    assert (phone.cell_under_pawn, phone.chances) == (13, 0)
    expect(phone.page.locator(PLAY)).to_be_disabled()
    phone.page.evaluate(
        """() => Promise.all(document.querySelector("style").textContent.match(/assets\\/[\\w.]+/g)
          .map((src) => Object.assign(new Image(), { src }).decode()))"""
    )
    session = phone.page.context.new_cdp_session(phone.page)
    early = session.send("Page.captureScreenshot")["data"]
    release()
    phone.ready()
    assert session.send("Page.captureScreenshot")["data"] == early


def test_a_new_player_sees_the_start_and_all_their_chances(visit):
    phone = visit(opened=False)
    release = before_the_runtime(phone)
    assert (phone.cell_under_pawn, phone.text("[data-chances]")) == (0, "3")
    expect(phone.page.locator("[data-pawn]")).to_be_visible()
    release()


def test_yesterdays_chances_stay_hidden_but_the_pawn_shows(visit):
    phone = visit(at="2030-05-01T04:00:00Z")
    for roll in (6, 1, 6):
        phone.roll(roll)
    phone.page.goto("about:blank")
    phone.page.clock.set_system_time(moment("2030-05-02T04:00:00Z"))
    release = before_the_runtime(phone)
    expect(phone.page.locator("[data-chances]")).to_be_hidden()
    expect(phone.page.locator("[data-pawn]")).to_be_visible()
    expect(phone.page.locator(PLAY)).to_be_enabled()
    release()
    assert (phone.ready().text("[data-chances]"), phone.cell) == ("3", 13)


def test_the_pawn_stays_hidden_when_the_board_has_changed(visit, built):
    phone = visit()
    phone.roll(6)
    phone.roll(5)
    built(BOARD.replace("type: dice", "type: dice\n    columns: 3\n    rows: 3"))
    release = before_the_runtime(phone)
    expect(phone.page.locator("[data-pawn]")).to_be_hidden()
    release()
    assert phone.ready().cell_under_pawn == 3


def test_early_taps_start_the_shake_and_count_as_one_turn(visit):
    phone = visit(opened=False, reduced_motion="no-preference")
    release = before_the_runtime(phone)
    phone.load_dice(1)
    for _ in range(3):
        phone.page.dispatch_event(PLAY, "click")
    assert phone.page.evaluate(SHAKING) == 1
    release()
    phone.ready().turn_over()
    assert (phone.cell, phone.chances, len(phone.events("play"))) == (1, 2, 1)


def test_a_refusal_ends_the_early_shake(visit):
    phone = visit(at="2030-05-01T04:00:00Z", reduced_motion="no-preference")
    phone.store({"version": 1, "purse": {"day": 99_999, "used": 3, "earned": 0, "plays": 3}})
    release = before_the_runtime(phone)
    phone.page.click(PLAY)
    assert phone.page.evaluate(SHAKING) == 1
    release()
    phone.ready().turn_over()
    assert (phone.page.evaluate(SHAKING), phone.chances, phone.events("play")) == (0, 0, [])


def test_other_early_taps_are_kept_too(visit):
    phone = visit(opened=False)
    release = before_the_runtime(phone)
    phone.page.click("[data-action=rules]")
    release()
    assert "Prizes and odds" in phone.ready().text(DIALOG)

    release = before_the_runtime(phone)
    phone.page.click(NEXT)
    release()
    phone.on("thanks")


def test_a_link_to_a_later_page_never_shows_the_first(visit):
    phone = visit(opened=False)
    release = before_the_runtime(phone, "#thanks")
    expect(phone.page.locator("[data-page=board]")).to_be_hidden()
    release()
    phone.on("thanks")


@pytest.mark.parametrize("script", ["runtime", "player", "dice"])
def test_a_script_that_cannot_load_is_reported_with_a_retry(visit, script):
    phone = visit(opened=False, reduced_motion="no-preference")
    phone.page.route(f"**/{script}.*.js", lambda route: route.abort())
    phone.open_without_waiting()
    assert "could not load" in phone.text("#trouble:visible")
    phone.page.click(PLAY)
    assert phone.page.evaluate(SHAKING) == 0
    phone.page.unroute_all()
    phone.faults.clear()
    phone.page.click("#trouble button")
    expect(phone.ready().page.locator("#trouble")).to_be_hidden()


def test_a_script_that_hangs_is_reported_until_it_comes(visit):
    phone = visit(opened=False, at="2030-05-01T04:00:00Z")
    release = before_the_runtime(phone)
    phone.page.clock.run_for(20_000)
    expect(phone.page.locator("#trouble")).to_be_visible()
    release()
    expect(phone.ready().page.locator("#trouble")).to_be_hidden()


def test_an_early_tap_plays_no_turn_behind_a_prize_that_was_not_yet_shown(visit):
    phone = visit()
    phone.roll(2)
    phone.store(phone.record | {"unseen": [phone.record["wins"][0]["id"]]})
    release = before_the_runtime(phone)
    phone.page.click(PLAY)
    release()
    phone.ready().turn_over()
    assert (phone.page.locator("[data-prize]").count(), phone.chances) == (1, 2)
