"""Signing in, and test links."""

import jwt

from funfair.backend import identity, tables
from tests.browser.test_remote import LINE, roll
from tests.support.campaigns import BOARD
from tests.support.phone import DIALOG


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

    phone.open("#jwt=" + signed(live, "bob", expires=1))
    assert "Sign in" in phone.text(LINE)
    assert "0089" not in prizes(phone)


def test_a_campaign_that_needs_a_sign_in_says_so(visit_live, live):
    phone = visit_live(backend="sign_in: {required: yes}")
    roll(phone, 1)
    assert "Sign in" in phone.text(LINE)
    assert live.rows(tables.players) == []


def test_a_tester_plays_early_under_a_mark_and_apart_from_the_real_player(visit_live, live):
    phone = visit_live("starts: 2031-01-01" + BOARD)
    real = phone.record["account"]["token"]
    phone.open("#test=" + identity.pass_for(live.service, "fair", 2_000_000_000))
    roll(phone, 2)
    assert "TEST-" in phone.text(DIALOG)
    phone.reload().next("thanks")
    assert phone.page.is_visible(".test-mark") and "test=" not in phone.page.url

    phone.open()
    assert phone.page.is_visible(".countdown") and not phone.page.is_visible(".test-mark")
    assert (phone.record["account"]["token"], phone.record["account"]["state"]["wins"]) == (real, [])
