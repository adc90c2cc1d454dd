"""What a page does once its token or its test link has been withdrawn."""

from playwright.sync_api import expect

from funfair.backend import identity, tables
from tests.browser.test_remote import LINE, roll
from tests.browser.test_remote_identity import prizes, signed
from tests.support import lobby
from tests.support.campaigns import flat
from tests.support.commands import funfair
from tests.support.phone import CLOSE, DIALOG


def withdraw(live, *what):
    assert funfair("backend", "withdraw", live.folder, "--database", live.url, *what).exit_code == 0


def test_a_member_is_asked_to_sign_in_and_then_has_their_wins(visit_live, live):
    phone = visit_live(opened=False).open("#jwt=" + signed(live, "ann"))
    roll(phone, 2)
    phone.page.click(CLOSE)
    withdraw(live, "--subject", "ann")
    roll(phone, 1)
    expect(phone.page.locator(LINE)).to_contain_text("Sign in")
    assert "0089" not in prizes(phone)
    phone.open("#jwt=" + signed(live, "ann"))
    assert (phone.cell, phone.chances) == (2, 2) and "0089" in prizes(phone)


def test_a_member_who_comes_back_with_a_new_token_keeps_what_the_phone_knew(visit_live, live):
    spots = "[{id: s, name: S, x: 60, y: 60}, {id: t, name: T, x: 20, y: 20}]"
    phone = visit_live(
        f"title: T\nprizes: {{tea: {{name: Tea}}}}\n"
        f"pages: [{{id: town, type: map, image: a.png, hunt: {{prize: tea}}, spots: {spots}}}]",
        {"a.png": flat("green")},
        opened=False,
    )
    phone.open("#jwt=" + signed(live, "ann")).page.click("[data-spot=s]")
    phone.page.click(CLOSE)
    old = phone.record["account"]["token"]
    phone.page.goto("about:blank")
    withdraw(live, "--subject", "ann")
    assert phone.open("#jwt=" + signed(live, "ann")).text("[data-found]") == "1"
    assert phone.record["account"]["token"] != old


def test_a_visitor_plays_on_as_a_new_one_and_a_private_link_brings_their_win_back(visit_live, live):
    phone = visit_live()
    roll(phone, 2)
    phone.page.click(CLOSE)
    (win,) = live.rows(tables.wins)
    withdraw(live, "--player", win.player)
    roll(phone, 1)
    assert (phone.cell, phone.chances) == (1, 2) and "0089" not in prizes(phone)
    assert "0089" in phone.open("#win=" + win.id).text(DIALOG)


def test_a_tester_in_the_lobby_is_told_that_the_link_is_over(visit_live, live):
    phone = visit_live("title: T\npages: [{id: game, type: table}]", opened=False)
    link = identity.sign_test_link(live.service, "fair", 2_000_000_000)
    lobby.enter(phone.open("#test=" + link).page, "Tess")
    withdraw(live, "--test-link", link)
    expect(phone.page.locator("[data-notice=line]")).to_contain_text("test link no longer works")
