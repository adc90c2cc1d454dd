"""A page whose backend is past its capacity."""

import pytest
from playwright.sync_api import expect

from funfair.backend import tables
from tests.browser.test_form import SEND, fill_in
from tests.browser.test_remote import LINE, NO_STORAGE
from tests.browser.test_remote_identity import signed
from tests.support.campaigns import BOARD
from tests.support.forms import FORMS
from tests.support.phone import PLAY, moment
from tests.support.screens import serious

NOW = "2030-11-05T04:00:00Z"
WAIT = "[data-refusal=busy]"
COVER = BOARD.replace("pages:", "pages:\n  - {id: home, type: cover, heading: Hello}")


def until(phone, is_so):
    for _ in range(1500):
        if is_so():
            return
        phone.page.wait_for_timeout(20)
    raise AssertionError(phone.backend.traffic.lines)


def make_room(phone):
    phone.backend.traffic.busy.clear()
    phone.page.clock.fast_forward(1000 * phone.backend.traffic.retry_after + 20_000)


def keys(live, route="plays"):
    return [request.headers["idempotency-key"] for request in live.traffic.to(route)]


def test_a_turn_waits_as_long_as_asked_and_ever_more_widely_and_is_then_played_once(visit_live, live):
    phone, waits = visit_live(at=NOW), []
    live.traffic.busy, live.traffic.retry_after, live.luck[:] = {"plays"}, 100, [1]
    phone.page.dblclick(PLAY)
    for refused in range(1, 9):
        until(phone, lambda: phone.record.get("busy") not in [None, *waits])
        waits.append(phone.record["busy"])
        phone.page.clock.fast_forward(50_000)
        assert "Please wait" in phone.text(WAIT) and len(keys(live)) == refused
        if refused < 8:
            phone.page.clock.fast_forward(70_000)
    spreads, added = (
        [wait["spread"] for wait in waits],
        [wait["until"] - wait["at"] - 100_000 for wait in waits],
    )
    assert spreads == sorted(spreads) and (spreads[0], spreads[-1]) == (2000, 20_000)
    assert (
        len({more / spread for more, spread in zip(added, spreads, strict=True) if 0 <= more <= spread}) == 8
    )
    assert serious(phone) == [] and phone.events("refusal") == []

    make_room(phone)
    phone.page.wait_for_selector("[data-prize=coupon]")
    assert (len(set(keys(live))), len(live.rows(tables.answers))) == (1, 1)
    assert (phone.cell, phone.chances, phone.text(LINE), phone.record["busy"]) == (2, 2, "", None)


@pytest.mark.parametrize("how", ["new", "no storage", "member", "returning"])
def test_a_visit_that_begins_in_the_rush_keeps_its_tap(visit_live, live, how):
    script = NO_STORAGE if how == "no storage" else ""
    phone = visit_live("language: zh-CN" + BOARD, at=NOW, opened=how == "returning", script=script)
    live.traffic.busy, live.traffic.retry_after = {"players", "state", "plays"}, 100
    live.traffic.requests.clear()
    live.luck[:] = [1]
    phone.open_without_waiting("#jwt=" + signed(live, "ann") if how == "member" else "")
    expect(phone.ready().page.locator(WAIT)).to_contain_text("火爆")
    phone.page.click(PLAY)
    phone.page.wait_for_selector("[data-turn]")
    assert len(live.traffic.to("players") + live.traffic.to("state") + live.traffic.to("plays")) == 1
    make_room(phone)
    phone.page.wait_for_selector("[data-prize=coupon]")
    assert (phone.chances, phone.text(LINE), len(live.rows(tables.players)), len(keys(live))) == (2, "", 1, 1)


@pytest.mark.parametrize("then", ["reload", "reload and tap", "back", "second tab"])
def test_a_waiting_turn_is_played_once_whatever_the_player_does(visit_live, live, then):
    first = phone = visit_live(COVER, at=NOW)
    phone.next("board")
    live.traffic.busy, live.traffic.retry_after, live.luck[:] = {"plays"}, 100, [1]
    phone.page.click(PLAY)
    phone.page.wait_for_selector(WAIT)
    if then == "back":
        phone.page.go_back()
        phone.on("home")
    elif then == "second tab":
        phone = visit_live(COVER, beside=first)
        phone.next("board")
    else:
        phone.reload()
    if then in ("reload and tap", "second tab"):
        phone.page.click(PLAY)
    assert phone.page.is_visible(WAIT) and len(keys(live)) == 1
    make_room(phone)
    for each in {first, phone}:
        each.page.wait_for_selector("[data-prize=coupon]")
        expect(each.page.locator(LINE)).to_be_empty()
        assert len(each.events("win")) == 1
    assert (len(set(keys(live))), len(live.rows(tables.answers))) == (1, 1)


def test_a_form_a_task_and_a_private_link_wait_too(visit_live, live):
    text = "tasks: {daily: {type: check_in, name: Check in}}" + FORMS
    phone = visit_live(text, at=NOW)
    live.traffic.busy, live.traffic.retry_after = {"forms"}, 100
    fill_in(phone)
    phone.page.click(SEND)
    phone.page.wait_for_selector(WAIT)
    assert (
        not phone.page.get_by_label("Mobile").is_editable()
        and phone.text("[data-current] [data-trouble]") == ""
    )
    make_room(phone)
    phone.on("board")
    assert (len(live.rows(tables.leads)), len(keys(live, "forms")), len(set(keys(live, "forms")))) == (
        1,
        2,
        1,
    )

    live.traffic.busy = {"rewards"}
    phone.page.click("[data-current] [data-action=tasks]")
    phone.page.click("[data-task=daily] [data-action=task]")
    phone.page.wait_for_selector(WAIT)
    make_room(phone)
    phone.page.wait_for_selector("[data-task=daily]:not([data-state=open], [data-state=busy])")
    assert (phone.chances, phone.text(LINE), len(set(keys(live, "rewards")))) == (4, "", 1)

    live.luck[:] = [2]
    phone.page.click("[data-action=close]")
    phone.page.click(PLAY)
    phone.turn_over()
    live.traffic.busy = {"wins"}
    other = visit_live(text, at=NOW, opened=False)
    other.open_without_waiting("#win=" + live.rows(tables.wins)[0].id)
    other.page.wait_for_selector(WAIT)
    make_room(other)
    other.page.wait_for_selector("[data-prize=pen]")
    assert other.text(LINE) == ""


def test_the_lobby_calls_a_wait_a_wait(visit_live, live):
    live.traffic.busy, live.traffic.retry_after = {"players"}, 100
    phone = visit_live("title: Fair\npages: [{id: game, type: table}]", at=NOW)
    phone.page.click("[data-action=table-online]")
    expect(phone.page.locator("[data-notice=line]")).to_have_text("Lots of people are here!")
    make_room(phone)
    expect(phone.page.locator("[data-notice=line]")).to_be_hidden()


def test_the_opening_midnight_and_the_end_show_at_once_and_bring_no_call_at_that_second(visit_live, live):
    dates = "starts: 2030-11-05 13:00\nends: 2030-11-06\nchances: {per_day: 1}"
    phone = visit_live(dates + BOARD, at=NOW, script="Math.random = () => 0.9;")

    def reach(time):
        ahead = moment(time).timestamp() - live.time
        live.set_time(time)
        live.traffic.requests.clear()
        phone.page.clock.fast_forward(int(1000 * ahead))

    reach("2030-11-05T05:00:00Z")
    live.luck[:] = [3]
    phone.page.click(PLAY)
    phone.turn_over()
    reach("2030-11-05T05:02:00Z")
    assert (phone.chances, live.traffic.to("state")) == (2, [])

    reach("2030-11-05T16:00:00Z")
    expect(phone.page.locator("[data-chances]:not([data-unknown])")).to_have_text("3")
    assert phone.page.is_enabled(PLAY) and live.traffic.requests == []
    with phone.page.expect_response("**/state") as asked:
        reach("2030-11-05T16:01:00Z")
    assert asked.value.json()["chances"] == 3
    until(phone, lambda: phone.record["account"]["state"]["now"] == live.time)

    reach("2030-11-06T16:00:00Z")
    phone.page.wait_for_selector("[data-season=ended]", state="attached")
    assert live.traffic.requests == []
    with phone.page.expect_response("**/state"):
        reach("2030-11-06T16:01:00Z")


def test_prizes_that_were_held_back_are_on_offer_at_the_opening(visit_live, live):
    dates = "starts: 2030-11-06\nends: 2030-11-06 18:00"
    phone = visit_live(dates + BOARD.replace("icon: 🎫", "stock: 10\n    even_release: yes"), at=NOW)
    assert phone.record["account"]["state"]["gone"] == ["coupon"]
    phone.page.clock.fast_forward("12:00:00")
    expect(phone.page.locator(PLAY)).to_be_enabled()
    expect(phone.page.locator(".gone:visible")).to_have_count(0)
