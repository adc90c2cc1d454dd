import base64
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from funfair.backend import tables
from tests.support.dashboard import Marketer, add_account, words
from tests.support.till import CODES, SHOP, photo

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def till(backend):
    backend.load(SHOP, CODES)
    add_account(backend, "High Street", "till")
    return Marketer(backend, "High Street")


def button(page, action):
    """The fields that it would send, or None if the page has none."""
    form = re.search(rf'action="{action}">(.*?)</form>', page.text, re.S)
    return form and dict(re.findall(r'name="(win|press)" value="(\w+)"', form[1]))


def events(backend):
    return [row.event for row in sorted(backend.rows(tables.outbox))]


def test_the_till_sees_the_terms_and_is_on_record_as_who_redeemed(backend, till):
    win = backend.player().play(1)["win"]
    page = till.post("wins", typed=win["code"])
    assert "<strong>€10</strong>" in page.text and "No cash &lt;b&gt;value" in page.text
    assert "Hand over the prize" in words(till.post("redeem", **button(page, "redeem")))
    owner = Marketer(backend)
    assert "on 5 Nov 2030, 05:00 by High Street" in words(owner.post("wins", typed=win["code"]))
    assert owner.get("exports/winners.csv").text.rstrip().endswith('"High Street"')
    assert [each["redemption"]["by"] for each in events(backend)] == ["High Street"]


def test_an_undo_counts_once_and_a_form_sent_again_changes_nothing(backend, till):
    player = backend.player()
    press = button(till.post("wins", typed=player.play(2)["win"]["id"]), "redeem")
    undo = button(till.post("redeem", **press), "undo")
    backend.time += 120
    with ThreadPoolExecutor(3) as pool:
        pages = list(pool.map(lambda _: till.post("undo", **undo), range(3)))
    assert all("Undone." in words(page) for page in [*pages, till.post("redeem", **press)])
    assert player.state["wins"][0]["redeemed_at"] is None
    assert till.post("redeem", **button(pages[0], "redeem")).status_code == 200
    assert "Not undone." in words(till.post("undo", **undo))
    first, undone, second = events(backend)
    assert [each["type"] for each in (first, undone, second)] == ["redemption", "undo", "redemption"]
    assert undone["undo"] == {**first["redemption"], "redeemed_at": first["at"]}
    assert [row.who for row in backend.rows(tables.audit_log) if row.campaign] == ["High Street"]


def test_of_two_tills_one_redeems_and_only_that_one_can_undo_in_time(backend, till):
    win, tills = backend.player().play(2)["win"]["id"], [till, Marketer(backend, "High Street")]
    with ThreadPoolExecutor(2) as pool:
        pages = list(pool.map(lambda each: each.post("redeem", win=win, press="same"), tills))
    if pages[0].status_code != 200:
        pages.reverse(), tills.reverse()
    assert [page.status_code for page in pages] == [200, 409] and not button(pages[1], "undo")
    undo = button(pages[0], "undo")
    assert button(tills[0].post("wins", typed=win), "undo") == undo
    assert tills[1].post("undo", **undo).status_code == 409
    backend.time += 121
    assert "Not undone." in words(tills[0].post("undo", **undo))
    assert backend.rows(tables.wins)[0].redeemed_at


@on_sqlite
def test_a_till_neither_overrules_an_expiry_nor_lists_other_peoples_wins(backend, till):
    tea, coupon = (backend.player().play(roll)["win"]["id"] for roll in (1, 3))
    page = till.post("wins", typed="winter5")
    assert (
        "Online only." in page.text and "Ask for the reference" in page.text and coupon[:10] not in page.text
    )
    backend.set_time("2030-12-25T00:00:00Z")
    till = Marketer(backend, "High Street")
    page = till.post("redeem", win=tea, anyway="yes")
    assert page.status_code == 409 and "A manager can" in page.text and not button(page, "redeem")
    assert Marketer(backend).post("redeem", win=tea, anyway="yes").status_code == 200
    assert backend.rows(tables.audit_log)[-1].action == "redeemed an expired win"


def test_a_win_is_found_as_scanners_type_it_and_in_the_accounts_other_campaigns(backend, till):
    tea, mug = (backend.player().play(roll)["win"]["id"] for roll in (1, 2))
    for win, typed in [(tea, "012345678905"), (tea, "]E00012345678905\r\n"), (mug, "]C0" + mug[:10].upper())]:
        assert button(till.post("wins", typed=typed), "redeem")["win"] == win
    backend.load(SHOP.replace("id: fair", "id: other"), CODES)
    add_account(backend, "Station", "till", "other")
    assert 'campaigns/fair/wins"' in till.post("../other/wins", typed=mug).text
    station = Marketer(backend, "Station")
    assert "Not found" in station.post("../other/wins", typed=mug).text
    assert station.post("../other/redeem", win=mug).status_code == 404


@on_sqlite
def test_a_frame_is_read_or_refused(till):
    def scan(picture):
        return till.post("scan", frame=base64.urlsafe_b64encode(picture).decode())

    for symbol, text in [("QRCode", "茶-7Q2X"), ("Code128", "TEA-7Q2X"), ("EAN13", "0012345678905")]:
        assert scan(photo(symbol, text, (640, 480))).json() == {"text": text}
    assert scan(photo("Code39", "OTHER", (640, 480))).json() == {"text": None}
    whole = photo("QRCode", "A", (320, 320))
    for picture in (b"", b"GIF89a", whole[:900], photo("QRCode", "A", (1281, 200))):
        assert scan(picture).status_code == 400
    assert till.post("scan", frame="é").status_code == 400
