"""Signing in, and test links."""

import jwt
import pytest
from playwright.sync_api import expect
from sqlalchemy import update

from funfair.backend import identity, tables
from tests.browser.test_remote import LINE, change, lose_answers, roll
from tests.support.campaigns import BOARD, flat
from tests.support.phone import CLOSE, DIALOG


def signed(live, user, expires=2_000_000_000):
    claims = {"sub": user, "aud": "fair", "exp": expires}
    return jwt.encode(claims, live.service.key("sign-in", "fair"), "HS256")


def prizes(phone):
    phone.page.click("[data-current] [data-action=prizes]")
    return phone.text(DIALOG)


def test_a_sign_in_leaves_the_address_at_once_and_shows_only_its_own_wins(visit_live, live):
    phone = visit_live(opened=False)
    phone.open("#jwt=" + signed(live, "ann"))
    roll(phone, 2)

    release = phone.hold_scripts()
    phone.open_without_waiting(f"?a=1&jwt={signed(live, 'bob')}&b=2")
    assert phone.page.evaluate("location.href") == phone.host.url + "?a=1&b=2"
    assert not phone.page.is_visible("[data-chances]")
    release()
    assert (phone.ready().cell, phone.chances) == (0, 3)
    assert "0089" not in prizes(phone)

    with phone.page.expect_event("load"):
        phone.page.evaluate("token => { location.hash = 'jwt=' + token }", signed(live, "ann"))
    assert (phone.ready().cell, phone.chances) == (2, 2)
    assert "0089" in prizes(phone)


@pytest.mark.parametrize("member", [True, False])
def test_an_expired_link_says_so_and_leaves_the_session_as_it_was(visit_live, live, member):
    phone = visit_live(opened=False).open("#jwt=" + signed(live, "ann") if member else "")
    roll(phone, 2)
    token = phone.record["account"]["token"]
    phone.open("#jwt=" + signed(live, "ann", expires=1))
    assert "no longer works" in phone.text(LINE)
    assert "0089" in prizes(phone)
    roll(phone.reload(), 4)
    assert (phone.cell, phone.record["account"]["token"], len(live.rows(tables.players))) == (6, token, 1)


def test_what_a_visitor_won_after_an_expired_link_is_theirs_after_signing_in(visit_live, live):
    phone = visit_live(opened=False).open("#jwt=" + signed(live, "ann", expires=1))
    live.player(jwt=signed(live, "ann")).play(3, 0)
    assert "no longer works" in phone.text(LINE)
    roll(phone, 2)
    phone.page.route("**/players?*", lambda route: route.abort())
    phone.open("#jwt=" + signed(live, "ann"))
    assert "No connection" in phone.text(LINE) and "0089" in prizes(phone)
    phone.page.unroute("**/players?*")
    phone.reload()
    listed = prizes(phone)
    assert (listed.count("0089"), listed.count("A mug")) == (1, 1)
    elsewhere = live.player(jwt=signed(live, "ann")).state
    assert [win["prize"] for win in elsewhere["wins"]] == ["mug", "coupon"]


def test_a_win_that_was_never_shown_is_shown_after_a_sign_in(visit_live, live):
    phone = visit_live(opened=False).open("#jwt=" + signed(live, "ann"))
    roll(phone, 2)
    record = phone.record
    record["account"]["unseen"] = [live.rows(tables.wins)[0].id]
    phone.store(record)
    assert "0089" in phone.open("#jwt=" + signed(live, "ann")).text("[data-prize]")


@pytest.mark.parametrize("first", ["ann", None])
def test_a_task_tapped_during_a_pause_rewards_nobody_else(visit_live, live, first):
    task = 'tasks: {sale: {type: link, name: Sale, link: "https://example.com/", chances: 2}}'
    stay = 'addEventListener("click", (event) => event.target.matches("a") && event.preventDefault());'
    phone = visit_live(task + BOARD, opened=False, script=stay)
    phone.open("#jwt=" + signed(live, first) if first else "")
    change(live, update(tables.campaigns).values(paused=True))
    phone.page.click("[data-current] [data-action=tasks]")
    phone.page.click("[data-task=sale] a")
    expect(phone.page.locator("[data-slot=paused]")).to_be_visible()
    phone.page.goto("about:blank")
    change(live, update(tables.campaigns).values(paused=False))

    roll(phone.open("#jwt=" + signed(live, "bob")), 1)
    assert live.player(jwt=signed(live, "bob")).state["rewards"] == []
    if first:
        phone.open("#jwt=" + signed(live, first))
        expect(phone.page.locator("[data-chances]")).to_have_text("5")


def test_a_hunt_is_not_finished_for_the_next_member_and_its_finder_keeps_it(visit_live, live):
    spots = "[{id: s, name: S, x: 60, y: 60}]"
    phone = visit_live(
        f"title: T\nprizes: {{tea: {{name: Tea}}}}\n"
        f"pages: [{{id: town, type: map, image: a.png, hunt: {{prize: tea}}, spots: {spots}}}]",
        {"a.png": flat("green")},
        opened=False,
    )
    phone.open("#jwt=" + signed(live, "ann")).page.click("[data-spot=s]")
    phone.page.click(CLOSE)
    phone.page.wait_for_selector("[data-prize=tea]")
    phone.open("#jwt=" + signed(live, "bob"))
    assert "Nothing here yet" in prizes(phone)
    assert (phone.text("[data-found]"), len(live.rows(tables.wins))) == ("0", 1)
    assert phone.open("#jwt=" + signed(live, "ann")).text("[data-found]") == "1"


def test_a_campaign_that_needs_a_sign_in_says_so(visit_live, live):
    phone = visit_live(backend="sign_in: {required: yes}")
    roll(phone, 1)
    assert "Sign in" in phone.text(LINE)
    assert live.rows(tables.players) == []


def test_a_tester_plays_early_under_a_mark_and_apart_from_the_real_player(visit_live, live):
    phone = visit_live("starts: 2031-01-01" + BOARD)
    real = phone.record["account"]["token"]
    phone.open("#test=" + identity.sign_test_link(live.service, "fair", 2_000_000_000))
    roll(phone, 2)
    assert "TEST-" in phone.text(DIALOG)
    phone.reload().next("thanks")
    assert phone.page.is_visible(".test-mark") and "test=" not in phone.page.url

    phone.open()
    assert phone.page.is_visible(".countdown") and not phone.page.is_visible(".test-mark")
    assert (phone.record["account"]["token"], phone.record["account"]["state"]["wins"]) == (real, [])


def test_a_visitors_win_whose_answer_was_lost_is_announced_after_they_sign_in(visit_live, live):
    phone = visit_live()
    lose_answers(phone)
    roll(phone, 2)
    phone.page.goto("about:blank")
    phone.page.context.set_offline(False)
    assert "0089" in phone.open("#jwt=" + signed(live, "ann")).text("[data-prize]")
    assert len(live.rows(tables.wins)) == len(phone.events("win")) == 1
