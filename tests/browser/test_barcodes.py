"""A till reads what the screen shows."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import update

from funfair.backend import tables
from tests.support.mailbox import scanned
from tests.support.phone import CLOSE, PLAY

LONGEST = "Wm-9xQ7ZK_4hTb-Lp2Rv"
FAIR = f"""
title: Test fair
chances: {{per_day: 5}}
prizes:
  tea: {{name: A pot of tea, icon: 🫖, barcode: qr, code: 券-001, link: "https://example.com", instructions: Show it at the till.}}
  jam: {{name: A jar of jam, barcode: code128, code: {LONGEST}}}
  pen: {{name: A pen, barcode: ean13, code: 4006381333931}}
pages:
  - {{id: board, type: dice, cells: {{1: {{prize: tea}}, 2: {{prize: jam}}, 3: {{prize: pen}}}}}}
"""
SHOWN = [("QRCode", "券-001"), ("Code128", LONGEST), ("EAN13", "4006381333931")]


def scan(phone):
    phone.page.wait_for_selector(".veil .barcode path[d]")
    return scanned(phone.page.screenshot(animations="disabled"))


@pytest.mark.parametrize("width, density", [(320, 2), (360, 1)])
def test_each_symbol_is_read_from_a_small_or_coarse_screen(visit, width, density):
    phone = visit(FAIR, viewport={"width": width, "height": 568}, device_scale_factor=density)
    for shown in SHOWN:
        phone.roll(1)
        assert scan(phone) == [shown]
        phone.page.click(CLOSE)
    phone.page.click("[data-action=prizes]")
    assert SHOWN[2] in scan(phone)


def test_a_backends_barcode_comes_after_a_lost_line_stays_without_one_and_goes_once_used(visit_live, live):
    phone = visit_live(FAIR.replace(" code: 券-001,", ""))
    page = phone.page
    page.route("**/barcodes/*", lambda route: route.abort())
    live.luck[:] = [0]
    page.click(PLAY)
    expect(page.locator(".won .barcode p")).to_be_visible(timeout=15000)
    page.unroute("**/barcodes/*")
    page.evaluate("dispatchEvent(new Event('online'))")
    (win,) = live.rows(tables.wins)
    assert scan(phone) == [("QRCode", win.id)]

    page.route("**/v1/**", lambda route: route.abort())
    page.reload()
    page.wait_for_selector("html[data-running]")
    if not page.locator(".veil").count():
        page.click("[data-action=prizes]")
    assert scan(phone) == [("QRCode", win.id)]

    page.unroute("**/v1/**")
    page.evaluate("localStorage.clear()")
    phone.open("#win=" + win.id)
    assert scan(phone) == [("QRCode", win.id)]

    live.database.run(lambda connection: connection.execute(update(tables.wins).values(redeemed_at=1)))
    phone.open("#win=" + win.id)
    expect(page.locator(".prize[data-used]")).to_be_visible()
    expect(page.locator(".barcode")).to_have_count(0)


def test_bars_are_whole_pixels_wide(visit):
    """Smoothed edges, at a little over two pixels a bar, could not be read from WebKit."""
    phone = visit(FAIR)
    phone.roll(3)
    assert scan(phone) == [SHOWN[2]]
    dots = int(phone.page.get_attribute(".veil .barcode", "data-dots"))
    assert phone.page.evaluate("document.querySelector('.veil .barcode svg').clientWidth") == 2 * dots
