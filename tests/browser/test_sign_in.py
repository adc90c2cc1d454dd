"""The sheet on which a player signs in."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from funfair.backend import tables
from tests.backend.test_entry_codes import CODES, FILES
from tests.browser import test_entry_codes as packs
from tests.browser.test_invitations import QUIZ
from tests.browser.test_remote import LINE, roll
from tests.browser.test_remote_identity import prizes, signed
from tests.support.phone import DIALOG, PLAY
from tests.support.sign_in import GATEWAY, MAIL, another, last_code, sent

FAIR = """
title: Fair
prizes: {voucher: {name: Voucher, code: "0089"}}
tasks: {friends: {type: invite, name: Invite a friend, chances: 1, limit: 5}}
pages:
  - {id: welcome, type: cover}
  - id: board
    type: dice
    cells: {2: {prize: voucher}}
"""
SHEET, FAULT, CODE = ".veil.sign-in", ".sign-in .fault", "input[name=code]"
ACCOUNT = "[data-current] [data-action=sign-in]"


def visitor(visit_live, live):
    """Invited by a member, and on the game's page."""
    ways = f"required: yes, email: yes, phone: yes, countries: GB, url: '{live.address}/login?shop=1'"
    phone = visit_live(FAIR, backend=f"sign_in: {{{ways}}}, {MAIL}, {GATEWAY}", opened=False)
    invite = live.player(jwt=signed(live, "inviter")).state["invite"]
    phone.open(f"?utm_source=poster&invite={invite}&next=elsewhere").next("board")
    assert not phone.page.is_visible(DIALOG) and phone.text(LINE) == "" and phone.chances == 3
    phone.page.click(PLAY)
    return phone, invite


def came_as_invited(live, subject):
    (member,) = (row for row in live.rows(tables.players) if row.subject == subject)
    return (member.channel, [row.friend for row in live.rows(tables.invitations)]) == ("poster", [member.id])


def test_a_visitor_signs_in_by_code_through_a_reload_and_a_lost_answer_and_signs_out(visit_live, live):
    phone, _ = visitor(visit_live, live)
    page = phone.page
    page.go_back()
    expect(page.locator(SHEET)).to_have_count(0)
    page.click(PLAY)
    page.fill("input[name=email]", "ann@")
    page.keyboard.press("Enter")
    expect(page.locator(FAULT)).to_contain_text("Check your e-mail")
    page.fill("input[name=email]", "Ann@example.com")
    page.dblclick("form[data-way=email] .button")
    expect(page.locator(".sent")).to_contain_text("Ann@example.com")
    assert len(sent(live)) == 1

    phone.reload()
    page.fill(CODE, another(last_code(live)))
    expect(page.locator(FAULT)).to_contain_text("not right")
    page.route("**/players?*", lambda route: (route.fetch(), route.abort()), times=1)
    page.fill(CODE, f"Code: {last_code(live)}")
    expect(page.locator(FAULT)).to_contain_text("No connection")
    page.keyboard.press("Enter")
    expect(page.locator(SHEET)).to_have_count(0)
    phone.on("board")
    roll(phone, 2)
    assert came_as_invited(live, "email:ann@example.com")

    other_tab = visit_live(beside=phone)
    token = phone.record["account"]["token"]
    phone.reload().page.click(ACCOUNT)
    assert "Ann@example.com" in phone.text(DIALOG)
    page.evaluate("sessionStorage.setItem('funfair:fair:code', '0089')")
    with other_tab.page.expect_event("load"), page.expect_event("load"):
        page.click("[data-action=sign-out]")
    assert "0089" not in prizes(phone.ready())
    left = page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state, location.href])")
    assert [each for each in ("0089", "example.com", token.partition(".")[0], "poster") if each in left] == []
    assert live.client.get("/v1/fair/state", headers={"Authorization": "Bearer " + token}).status_code == 401


def test_the_host_sites_page_leads_back_to_the_same_page_until_the_session_ends(visit_live, live):
    phone, invite = visitor(visit_live, live)
    page = phone.page
    page.click("[data-action=sign-in-url]")
    page.wait_for_url("**/login?*")
    assert parse_qs(urlsplit(page.url).query) == {
        "shop": ["1"],
        "return_to": [f"{phone.host.url}?utm_source=poster&invite={invite}"],
    }
    # A site that ignores `return_to`.
    phone.open("#jwt=" + signed(live, "bob")).on("board")
    roll(phone, 2)
    assert came_as_invited(live, "bob")

    live.time += 30 * 86_400
    phone.reload().page.click(PLAY)
    page.click("button[data-way=phone]")
    page.keyboard.type("07400 123456\n")
    expect(page.locator(".sent")).to_contain_text("07400 123456")
    page.keyboard.type(last_code(live))
    expect(page.locator(SHEET)).to_have_count(0)
    assert "0089" not in prizes(phone)


def test_a_packs_code_waits_while_its_owner_signs_in(visit_live, live):
    ways = f"sign_in: {{required: yes, email: yes, phone: yes, countries: GB}}, {MAIL}, {GATEWAY}"
    phone = visit_live(packs.FAIR, FILES, backend=ways, opened=False).open("?code=" + CODES[0])
    page = phone.page
    page.click(packs.SEND)
    page.wait_for_selector(SHEET)
    # As after a way that leaves the page.
    phone.open().page.click(packs.SEND)
    page.click("button[data-way=phone]")
    page.fill("input[name=phone]", "07400 123456")
    page.keyboard.press("Enter")
    expect(page.locator(".note:visible")).to_contain_text("Check the number")
    phone.reload()
    page.fill("#sign-in-code", last_code(live))
    page.click(packs.SEND)
    expect(page.locator("[data-current] [data-chances]")).to_have_text("2")
    assert not phone.reload().page.is_visible(DIALOG)


@pytest.mark.parametrize(
    ("action", "then"), [("invite", ".veil.invite[data-state=ready]"), ("poster", ".veil[data-state=drawn]")]
)
def test_what_needs_a_personal_link_asks_a_visitor_and_goes_ahead(visit_live, live, action, then):
    phone = visit_live(QUIZ, backend=f"sign_in: {{required: yes, email: yes}}, {MAIL}")
    page = phone.page
    phone.answer(0, "result")
    page.click(f"[data-current] [data-action={action}]")
    page.fill("input[name=email]", "ann@example.com")
    page.keyboard.press("Enter")
    page.wait_for_selector(SHEET + "[data-step=code]")
    page.fill(CODE, last_code(live))
    page.wait_for_selector(then)
