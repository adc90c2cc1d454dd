import io

import zxingcpp
from PIL import Image

from funfair.backend import tables
from tests.backend.test_kiosks import add
from tests.support.dashboard import Marketer
from tests.support.phone import CLOSE, Phone

FAIR = """
title: Fair
kiosk: {idle: 60s}
chances: {per_day: 2}
prizes: {mug: {name: A mug, code: MUG-7, claim: address, instructions: "[Terms](https://example.com/terms)"}}
pages:
  - {id: board, type: dice, cells: {2: {prize: mug}}}
  - {id: thanks, type: text, heading: Thanks, body: "[Our shop](https://example.com/)"}
  - {id: address, type: form, fields: [{id: name, label: Name}]}
"""
CLOCK = "{ const now = Date.now; window.ahead = 0; Date.now = () => now() + ahead }"
STORED = "JSON.stringify([localStorage, sessionStorage, document.cookie, history.state])"
WARNING = ".kiosk-warning"


def scan(phone):
    phone.page.wait_for_selector("[data-takeaway=shown]")
    [found] = zxingcpp.read_barcodes(Image.open(io.BytesIO(phone.page.screenshot())))
    return found.text


def wait(phone, seconds):
    phone.page.evaluate("seconds => { ahead += 1000 * seconds }", seconds)


def afresh(phone, cause):
    with phone.page.expect_event("load"):
        cause()
    return phone.ready()


def enrol(phone, manager):
    phone.page.click("[data-action=kiosk-enrol]")
    phone.page.fill("#kiosk-code", add(manager))
    return afresh(phone, lambda: phone.page.press("#kiosk-code", "Enter"))


def test_a_winner_takes_the_prize_away_and_the_next_shopper_starts_afresh(visit_live, live, browser):
    kiosk = visit_live(FAIR, script=CLOCK, opened=False).open("?kiosk")
    page, manager = kiosk.page, Marketer(live)
    live.luck[:] = [0]
    kiosk.roll(1)
    wait(kiosk, 500)
    assert kiosk.reload().chances == 1

    enrol(kiosk, manager)
    entries = page.evaluate("history.length")
    assert kiosk.chances == 2
    live.luck[:] = [1]
    kiosk.roll(2)
    link = scan(kiosk)
    assert "MUG-7" not in kiosk.text("[role=dialog]")
    page.evaluate("document.cookie = 'tracker=ada;path=/'; localStorage.tracker = 'ada'")
    token = kiosk.record["account"]["token"]

    with browser.new_context(reduced_motion="reduce") as context:
        phone = Phone(context.new_page(), kiosk.host)
        phone.page.goto(link)
        assert "MUG-7" in phone.text("[data-prize=mug]")
        phone.page.click("[data-action=claim]")
        phone.page.fill("[data-current] input", "Ada")
        with phone.page.expect_response(lambda answer: answer.url.endswith("/forms") and answer.ok):
            phone.page.press("[data-current] input", "Enter")

    afresh(kiosk, lambda: page.wait_for_selector(WARNING + "[data-why=taken]"))
    left = page.evaluate(STORED)
    assert token not in left and "tracker" not in left and link.rpartition("=")[2] not in left
    assert kiosk.chances == 2 and kiosk.cell == 0 and page.evaluate("history.length") == entries

    kiosk.next("thanks")
    page.click("[data-current] a")
    assert "don’t open" in kiosk.text("#mention") and len(page.context.pages) == 1
    manager.post("kiosks/withdraw", kiosk=live.rows(tables.kiosks)[0].id)
    afresh(kiosk, lambda: page.click("[data-action=kiosk-finish]"))
    page.wait_for_selector("html[data-kiosk=off]", state="attached")


def test_without_a_backend_it_warns_when_idle_and_waits_for_the_line(visit):
    kiosk = visit(
        "id: fair" + FAIR.replace("claim: address, ", "").rpartition("  - {id: address")[0], opened=False
    )
    page = kiosk.page
    page.context.add_init_script(CLOCK)
    kiosk.open("?kiosk").roll(2)
    assert scan(kiosk) == "MUG-7"
    page.click(CLOSE)
    assert kiosk.reload().chances == 1
    wait(kiosk, 111)
    page.click(WARNING + "[data-why=prize] .button")
    assert page.is_hidden(WARNING)

    page.context.set_offline(True)
    wait(kiosk, 121)
    page.wait_for_selector(".kiosk-curtain")
    assert "MUG-7" not in page.inner_text("body") + page.evaluate(STORED)
    afresh(kiosk, lambda: page.context.set_offline(False))
    assert kiosk.chances == 2

    # Somebody's own phone, which has been played on.
    page.evaluate("localStorage.removeItem('funfair:fair:kiosk')")
    kiosk.open().roll(1)
    assert kiosk.open("?kiosk").chances == 1 and page.get_attribute("html", "data-kiosk") == "off"
