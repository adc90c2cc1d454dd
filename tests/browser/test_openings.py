"""Pages that are not always open."""

import pytest
from playwright.sync_api import expect

from tests.support import lids
from tests.support.campaigns import BOARD
from tests.support.phone import CLOSE, DIALOG, NEXT, PLAY, moment
from tests.support.screens import serious

EVENING = BOARD.replace("type: dice", "type: dice\n    closes: 2030-11-06\n    hours: 20:00-20:15")
SHUT = "[data-shut][data-current]"


def test_a_page_counts_down_opens_shuts_and_closes_for_good(visit):
    phone = visit(EVENING, at="2030-11-05T10:00:00Z")
    clock = phone.page.clock
    clock.pause_at(moment("2030-11-05T10:58:58Z"))
    assert (
        "00 days 01 hour 01 min 02 sec Opens 5 Nov 2030, 20:00 (Shanghai) Every day 20:00–20:15"
        in phone.text(SHUT)
    )
    expect(phone.page.locator(PLAY)).to_have_count(0)
    clock.pause_at(moment("2030-11-05T11:59:59Z"))
    clock.resume()
    phone.roll(2)

    clock.fast_forward("15:00")
    expect(phone.page.locator(SHUT)).to_contain_text("6 Nov 2030, 20:00")
    assert "0089" in phone.text(DIALOG)
    phone.page.click(CLOSE)
    assert serious(phone) == []
    phone.next("thanks")
    clock.fast_forward("24:00:00")
    phone.page.go_back()
    expect(phone.page.locator(SHUT)).to_contain_text("This one has closed", use_inner_text=True)
    assert phone.record["purse"]["plays"] == 1
    phone.page.click("[data-current] [data-action=rules]")
    assert "Closes 6 Nov 2030 (Shanghai) Every day 20:00–20:15 (Shanghai)" in phone.text(DIALOG)


@pytest.mark.parametrize(
    ("at", "address", "opens"),
    [
        ("2030-03-30T12:00:00Z", "", "31 Mar 2030, 09:00"),
        ("2030-10-26T12:00:00Z", "#b", "27 Oct 2030, 09:00"),
    ],
)
def test_the_first_paint_says_what_python_will_across_a_change_of_the_clocks(visit, at, address, opens):
    pages = ", ".join(f"{{id: {name}, type: text, body: Secret, hours: 09:00-10:00}}" for name in "ab")
    phone = visit(f"title: T\ntimezone: Europe/Berlin\npages: [{pages}]", at=at, opened=False)
    phone.page.clock.pause_at(moment(at.replace("12:00:00", "12:30:00")))
    release = phone.hold_scripts()
    phone.open_without_waiting(address)
    first = phone.text(SHUT + " .card.for-now")
    assert f"00 days {19 if address else 18} hours 30 min 00 sec Opens {opens} (Berlin)" in first
    expect(phone.page.get_by_text("Secret")).to_be_hidden()
    release()
    assert phone.ready().text(SHUT + " .card.for-now") == first


def test_with_a_backend_the_phones_clock_counts_for_nothing(visit_live, live):
    live.set_time("2030-11-05T11:00:00Z")
    phone = visit_live(EVENING, at="2030-11-05T12:05:00Z")
    expect(phone.page.locator(SHUT)).to_contain_text("5 Nov 2030, 20:00")

    live.set_time("2030-11-05T11:59:58Z")
    phone.reload()
    live.set_time("2030-11-05T12:00:00Z")
    live.luck[:] = [0]
    phone.page.click(PLAY)
    phone.turn_over()
    assert (phone.cell, phone.chances) == (1, 2)

    live.set_time("2030-11-05T12:15:00Z")
    phone.page.click(PLAY)
    expect(phone.page.locator(SHUT)).to_contain_text("6 Nov 2030, 20:00")
    assert phone.events("refusal") == [{"name": "refusal", "reason": "not_open"}]


def test_a_shut_question_or_timed_page_leads_nobody_past_it(visit):
    phone = visit(
        """
        title: T
        pages:
          - {id: home, type: cover, advance_after: 1s, opens: 2030-11-05 10:00}
          - {id: q, type: question, text: Tea?, opens: 2030-11-06, options: [{text: A, scores: {a: 1}}, {text: B, scores: {a: 1}}]}
          - {id: r, type: result}
        results: [{id: a, title: A, traits: a, text: Yes}]
        """,
        at="2030-11-05T09:00:00Z",
    )
    phone.page.clock.run_for(5000)
    phone.on("home")
    phone.page.clock.fast_forward("01:00:00")
    phone.on("q")
    expect(phone.page.locator(SHUT)).to_contain_text("6 Nov 2030, 00:00")
    expect(phone.page.locator(NEXT)).to_be_hidden()
    phone.page.clock.fast_forward("14:00:00")
    phone.answer(0, "r")


@pytest.mark.parametrize("referee", ["visit", "visit_live"])
def test_a_round_of_ones_own_type_can_be_finished_after_its_page_shuts(request, monkeypatch, live, referee):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    text = lids.CAMPAIGN.replace("id: fair\n", "").replace("bonus: pen", "hours: 04:00-04:15")
    phone = request.getfixturevalue(referee)(text, lids.files(), at="2030-11-05T04:00:00Z")
    live.luck[:] = [1]
    phone.roll(2)
    live.set_time("2030-11-05T04:20:00Z")
    phone.page.clock.fast_forward("20:00")
    phone.reload().page.click("[data-input='1']")
    expect(phone.page.locator("[data-prize]")).to_be_visible()
    expect(phone.page.locator(SHUT)).to_contain_text("6 Nov 2030, 04:00")
