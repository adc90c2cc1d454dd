from playwright.sync_api import expect

from tests.support.campaigns import BOARD
from tests.support.phone import CLOSE, DIALOG, PLAY, moment

DATED = BOARD + "starts: 2030-11-01 00:00\nends: 2030-11-11 23:59"


def test_a_countdown_gives_way_to_the_game(visit):
    phone = visit(DATED, at="2030-10-29T12:00:00Z")
    phone.page.clock.pause_at(moment("2030-10-29T12:55:56Z"))
    assert phone.text("[role=timer]") == "02 days 03 hours 04 min 04 sec"
    assert "Opens 1 Nov 2030, 00:00 (Shanghai)" in phone.text("main")
    phone.page.clock.pause_at(moment("2030-10-30T14:58:59Z"))
    assert phone.text("[role=timer]") == "01 day 01 hour 01 min 01 sec"
    phone.page.clock.pause_at(moment("2030-10-31T15:59:59Z"))
    assert phone.text("[role=timer]") == "00 days 00 hours 00 min 01 sec"
    expect(phone.page.locator(PLAY)).to_be_hidden()
    phone.page.dispatch_event(PLAY, "click")
    phone.page.clock.run_for(1000)
    assert phone.chances == 3
    phone.roll(1)
    assert phone.cell == 1


def test_the_last_minute_counts_and_prizes_outlast_the_end(visit):
    phone = visit(DATED, at="2030-11-11T15:50:00Z")
    phone.page.clock.pause_at(moment("2030-11-11T15:59:59Z"))
    phone.roll(2)
    phone.page.click(CLOSE)
    phone.page.clock.run_for(1000)
    assert "This event has ended" in phone.text("main")
    expect(phone.page.locator(PLAY)).to_be_hidden()
    phone.page.locator("[data-action=prizes]:visible").last.click()
    assert "0089" in phone.text(DIALOG)


def test_the_first_paint_is_already_the_right_season(visit):
    phone = visit(DATED, at="2031-01-01T00:00:00Z", opened=False)
    release = phone.hold_scripts()
    phone.open_without_waiting()
    assert "This event has ended" in phone.text("main")
    expect(phone.page.locator(PLAY)).to_be_hidden()
    release()
