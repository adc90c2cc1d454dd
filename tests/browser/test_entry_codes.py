import jwt
from playwright.sync_api import expect

from tests.backend.test_entry_codes import CODES, FILES, enter
from tests.backend.test_grants import grant
from tests.browser.test_tasks import MORE, do, has
from tests.support import campaigns
from tests.support.backend import BACKEND
from tests.support.phone import CLOSE, DIALOG
from tests.support.previews import preview_of, serving

FAIR = """
title: Fair
chances: {per_day: 1}
prizes: {tea: {name: Tea}}
tasks:
  packs: {type: code, name: Enter the code on your pack, codes: packs.csv}
  cans: {type: code, name: Look under the ring pull, codes: cans.txt, prize: tea}
pages:
  - {id: board, type: dice, cells: {9: {prize: tea}}}
"""
FIELD, SEND, FAULT = "#entry-code", "[data-code-for] button", "#entry-fault"


def type_in(phone, code):
    phone.page.fill(FIELD, code)
    phone.page.press(FIELD, "Enter")


def test_a_player_types_codes_and_is_told_what_is_wrong_with_each(visit_live, live):
    phone = visit_live(FAIR, FILES)
    page = phone.page
    enter(live.player(), CODES[1])
    page.click(MORE)
    do(phone, "packs")
    expect(page.locator(FIELD)).to_be_focused()
    for code, told in ((" ", "Type the code"), ("KX7M", "don’t know that code"), (CODES[1], "Somebody has")):
        type_in(phone, code)
        expect(page.locator(FAULT)).to_contain_text(told)
    page.fill(FIELD, "kx7m p4rt 9wcd")
    page.evaluate(f"() => [1, 2].forEach(() => document.querySelector('{SEND}').click())")
    has(phone, 2)
    expect(page.locator(DIALOG)).to_have_count(0)
    assert len(phone.events("task")) == 1

    page.click(MORE)
    do(phone, "packs")
    type_in(phone, f"https://example.com/fair/?a=1&code={CODES[0]}#board")
    expect(page.locator(FAULT)).to_contain_text("You have already used")
    page.context.set_offline(True)
    type_in(phone, CODES[2])
    expect(page.locator(FAULT)).to_contain_text("No connection")
    page.context.set_offline(False)
    has(phone, 3)
    expect(page.locator(DIALOG)).to_have_count(0)


def test_a_scanned_code_leaves_the_address_outlasts_a_reload_and_a_form_and_finds_its_task(visit_live):
    form = "  - {id: join, type: form, required: yes, fields: [{id: name, label: Name}]}\n"
    phone = visit_live(FAIR + form, FILES, opened=False)
    page = phone.open("?code=PN4D7TXCK6MH&utm_source=can").page
    assert "code" not in page.url and "?utm_source=can" in page.url
    expect(phone.reload().page.locator(FIELD)).to_have_value("PN4D7TXCK6MH")
    page.click(SEND)
    page.fill("[data-current] [data-field] input", "Ann")
    page.click("[data-current] [data-action=send]")
    page.click(SEND)
    expect(page.locator(".won [data-prize=tea]")).to_be_visible()
    expect(phone.reload().page.locator(DIALOG)).to_have_count(0)


def test_a_prize_from_the_teams_server_is_shown_once(visit_live, live):
    phone = visit_live(opened=False)
    grant(live, "before", prize="pen", chances=2)
    claims = {"sub": "ann", "aud": "fair", "exp": live.service.now() + 60}
    page = phone.open("#jwt=" + jwt.encode(claims, live.service.key("sign-in", "fair"))).page
    expect(page.locator(".won [data-prize=pen]")).to_be_visible()
    page.click(CLOSE)
    has(phone, 5)
    grant(live, "meanwhile", prize="mug")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".won [data-prize=mug]")).to_be_visible()
    expect(phone.reload().page.locator(DIALOG)).to_have_count(0)


def test_rehearsal_scans_a_pack(browser, tmp_path):
    preview = preview_of(campaigns.write(tmp_path / "fair", BACKEND + FAIR, FILES))
    with serving(preview) as url, browser.new_context(locale="en", reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(url)
        for chances in ("2", "3"):
            page.click("#rehearsal summary")
            page.get_by_role("button", name="Scan a pack").click()
            page.click(SEND)
            expect(page.locator("[data-chances]")).to_have_text(chances)
