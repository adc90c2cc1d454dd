import csv
import html
import io
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from openpyxl import Workbook
from sqlalchemy import select

from funfair.backend import retention, tables
from funfair.backend.dashboard import browsing, uploads
from funfair.campaign.load import load
from funfair.cli.backend import forecasts
from funfair.rules.zones import DAY
from tests.backend.test_forms import send
from tests.support.backend import BACKEND
from tests.support.dashboard import FAIR, FILES, HOME, Marketer, add_account, words
from tests.support.forms import POSTED

MORE = ", erase_after_days: 30, webhooks: [{url: 'http://127.0.0.1:1/hook', events: [lead, redemption]}]}"
SHOP = POSTED + "url: https://shop.example.com/fair/\n" + BACKEND.replace("}", MORE)
COLOGNE = {"to.street": "Am Markt 1", "to.postcode": "50667", "to.city": "Köln", "size": "L"}


def winner(backend, name="Ana Souza", phone="+49 30 23125000", claims=True):
    player = backend.player()
    assert "error" not in send(player, fields={"name": name, "phone": phone, "born": "1990-01-31"})
    player.win = player.play(1)["win"]["id"]
    if claims:
        assert "error" not in send(player, "delivery", COLOGNE, win=player.win)
    return player


def boxes(page):
    """What a browser would send of a page's inputs."""
    found = re.findall(r'<input [^>]*?name="([^"]+)"[^>]*? value="([^"]*)"', page.text)
    return {name: html.unescape(value) for name, value in found if name != "csrf"}


def sheet(marketer, name):
    rows = csv.DictReader(io.StringIO(marketer.get(f"exports/{name}.csv").content.decode("utf-8-sig")))
    return [{key: cell.lstrip("\t") for key, cell in row.items()} for row in rows]


def logged(backend):
    return [row.action for row in backend.rows(tables.audit_log) if row.campaign]


@pytest.fixture
def marketer(backend):
    backend.load(SHOP)
    return Marketer(backend)


def test_lists_are_paged_without_a_gap_and_searched_however_it_is_typed(backend, marketer, monkeypatch):
    monkeypatch.setattr(browsing, "SHOWN", 2)
    names = ["Élodie <b>", "王小明", "Ana 100%", "Bo", "Cy"]
    people = [winner(backend, name, f"+49 30 2312500{n}", claims=False) for n, name in enumerate(names)]
    for path in ("winners", "leads"):
        seen, after = "", [""]
        while after:
            page = marketer.post(path, after=after[0])
            seen += words(page)
            after = re.findall(r'name="after" value="([^"]+)"', page.text)
        assert [seen.count(name) for name in names] == [1] * 5
        for typed, found in [("élodie", 0), ("小明", 1), ("%", 2), ("030 231 250 03", 3), ("ＣＹ", 4)]:
            text = words(marketer.post(path, typed=typed))
            assert [name for name in names if name in text] == [names[found]], typed
        assert "matches" in words(marketer.post(path, typed="phone", after="9" * 30))
    assert "Bo" in words(marketer.post("winners", typed=people[3].win[:10].upper()), "rows")
    assert "No win matches" in words(marketer.post("winners", only="pen"))


def test_a_parcel_is_one_row_and_is_either_posted_or_collected(backend, marketer):
    ana, bo, _ = winner(backend), winner(backend, "Bo"), winner(backend, "Cy", claims=False)
    row = words(marketer.get("parcels"), "rows")
    assert "Ana Souza +493023125000 Am Markt 1, 50667, Köln Frame: L" in row and "Cy" not in row
    marketer.post("redeem", win=bo.win)
    for _ in range(2):
        answer = words(marketer.post("posted", **{f"win:{ana.win}": "yes", f"win:{bo.win}": "yes"}))
        assert "1 marked as posted" in answer and f"Don't post {bo.win[:10]}" in answer
    assert marketer.post("redeem", win=ana.win).status_code == 409
    assert [row["State"] for row in sheet(marketer, "parcels")] == ["Posted", "Collected at a till"]
    assert sheet(marketer, "to-post") == []

    assert "not being posted" not in words(marketer.post("wins", typed=ana.win))
    shown = boxes(marketer.post("parcels", only="all"))
    assert "no longer marked" in words(marketer.post("not-posted", **shown, win=ana.win))
    assert "Not undone" in words(marketer.post("not-posted", **shown, win=bo.win))
    (row,) = sheet(marketer, "to-post")
    assert (row["Name"], row["Phone"], row["Address: postcode"]) == ("Ana Souza", "+493023125000", "50667")
    assert [each for each in logged(backend) if "post" in each] == ["posted a parcel", "undid a posting"]
    told = [row.event["type"] for row in backend.rows(tables.outbox)]
    assert (told.count("redemption"), told.count("undo")) == (2, 1)


def test_two_managers_with_old_pages_do_not_post_a_parcel_twice(backend, marketer):
    win = winner(backend).win
    add_account(backend, "Mia", "manager")
    mia = Marketer(backend, "Mia")
    marketer.post("posted", win=win)
    assert f"Don't post {win[:10]}" in words(mia.post("posted", win=win))

    undo = {**boxes(marketer.post("parcels", only="posted")), "win": win}
    for _ in range(2):
        assert "no longer marked" in words(marketer.post("not-posted", **undo))
    backend.time += 60
    assert "1 marked as posted" in words(mia.post("posted", win=win))
    assert "Not undone" in words(marketer.post("not-posted", **undo))
    assert sheet(marketer, "to-post") == []


def test_a_correction_is_checked_reaches_every_export_and_overwrites_nobody_elses(backend, marketer):
    ana = winner(backend)
    form = boxes(marketer.post("correct", win=ana.win))
    key = {name.partition(":")[2]: name for name in form}
    form[key["to.city"].replace("to.city", "size")] = "L"
    refused = marketer.post("correct", **form | {key["phone"]: "12", key["to.city"]: "Bonn"})
    assert refused.status_code == 422 and boxes(refused)[key["to.city"]] == "Bonn"
    for _ in range(2):
        saved = marketer.post("correct", **form | {key["phone"]: "030 / 111 22 33", key["to.city"]: "Bonn"})
        assert "0301112233 Am Markt 1, 50667, Bonn Frame: L Corrected on" in words(saved, "rows")
    assert marketer.post("correct", **form | {key["to.city"]: "Ulm"}).status_code == 409
    assert sheet(marketer, "winners")[0]["Address: town or city"] == "Bonn"
    assert sheet(marketer, "leads")[0]["Date of birth"] == "1990-01-31"
    assert logged(backend).count("corrected a parcel") == 1

    form = boxes(marketer.post("correct", win=ana.win))
    marketer.post("erase", player=backend.rows(tables.wins)[0].player, confirmed="yes")
    assert marketer.post("correct", **form | {key["to.city"]: "Ulm"}).status_code == 409
    assert [lead.fields for lead in backend.rows(tables.leads)] == [{}, {}]
    assert "Nothing is waiting" in words(marketer.get("parcels"))


def upload(marketer, name="", data=b"", **form):
    fields = {"csrf": marketer.csrf, "prize": "voucher", **form}
    files = {"file": (name, data)} if name else {"none": (None, "")}
    return marketer.client.post(HOME + "codes", data=fields, files=files)


def test_codes_are_shown_before_they_are_added_and_a_doubt_is_asked_about(backend):
    backend.load(FAIR, FILES)
    marketer, before = Marketer(backend), len(backend.rows(tables.codes))
    pasted = "0089\r\n" + "\r\n".join(f"NEW{number:06}" for number in range(8000))
    read = upload(marketer, pasted=pasted)
    assert "New 8,000 Known already 1" in words(read) and len(backend.rows(tables.codes)) == before
    assert "8,000 added" in words(upload(marketer, **boxes(read), confirmed="yes"))
    assert "0 added" in words(upload(marketer, **boxes(read), confirmed="yes"))
    assert logged(backend) == ["added codes"]

    book, saved = Workbook(), io.BytesIO()
    for number in range(4):
        book.active.append([f"A7K{number}X9", f"B2M{number}Q4"])
    book.save(saved)
    asked = upload(marketer, "../List.XLSX", saved.getvalue())
    assert "Which are the codes?" in words(asked)
    read = upload(marketer, **boxes(asked), part=re.findall(r'name="part" value="([^"]+)"', asked.text)[1])
    upload(marketer, **boxes(read), confirmed="yes")
    assert [row.code for row in backend.rows(tables.codes) if "Q4" in row.code or "X9" in row.code] == [
        f"B2M{number}Q4" for number in range(4)
    ]


def test_a_bad_list_or_a_strangers_adds_nothing(backend):
    backend.load(FAIR.replace("vouchers.txt", "vouchers.txt, barcode: code128"), FILES)
    marketer, before = Marketer(backend), backend.rows(tables.codes)
    refused = upload(marketer, pasted="AB1234\n1.2E+15\nAB1235", confirmed="yes")
    assert "on line 2 is a number, date or formula" in words(refused) and "AB1235</textarea>" in refused.text
    assert "Code 128 can't hold" in words(upload(marketer, pasted="AB12" * 9, confirmed="yes"))
    assert upload(marketer, "a.txt", b"A" * (uploads.MOST_BYTES + 1)).status_code == 413
    assert upload(marketer, pasted="AB1234", confirmed="yes", prize="mug").status_code == 404
    assert upload(marketer, pasted="AB1234", confirmed="yes", csrf="old").status_code == 403
    marketer.client.cookies.clear()
    assert upload(marketer, pasted="AB1234", confirmed="yes").url.path == "/dashboard/login"
    assert backend.rows(tables.codes) == before


def test_a_test_link_plays_before_the_start_until_it_is_withdrawn(backend):
    backend.set_time("2030-10-01T00:00:00Z")
    backend.load(SHOP)
    marketer = Marketer(backend)
    link = re.search(
        r"https://shop.example.com/fair/#test=([\w.]+)", marketer.post("test-links", hours=24).text
    )[1]
    assert "error" not in send(
        backend.player(test=link), fields={"name": "T", "phone": "1234567", "born": "1990-1-1"}
    )
    assert "There are no leads" in words(marketer.get("leads"))
    assert link not in marketer.post("withdraw-test-link", until=link.partition(".")[0]).text
    assert backend.client.post("/v1/fair/players", json={"test": link}).status_code == 401


def test_the_cost_so_far_stands_beside_the_forecast_of_the_latest_load(backend, marketer):
    winner(backend)
    assert "So far 120.50" in words(marketer.get()) and "No forecast" in words(marketer.get())
    sure = re.sub(r"    cells:.*?\nid:", "    cells: {1: {prize: bike}}\nid:", SHOP, flags=re.S)
    backend.load("chances: {total: 1}\n" + sure.replace("erase_after_days: 30", "expected_players: 600"))
    assert forecasts.store(backend.service, load(backend.folder).campaign) == []
    cost = words(marketer.get())
    assert "Forecast for 10 days 12,050.00" in cost and "A bicycle 1 120.50 12,050.00" in cost


def sweep(backend):
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: list(iter(lambda: retention.step(backend.service), False)), range(2)))


def stored(backend):
    def everything(connection):
        return repr([connection.execute(select(each)).all() for each in tables.metadata.tables.values()])

    return backend.database.read(everything)


def test_personal_data_erases_itself_once_and_a_late_claim_has_its_days(backend, marketer, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    early = [winner(backend, f"Early Bird {number}") for number in range(4)]
    late = winner(backend, "Late Owl", "+49 40 7654321", claims=False)
    assert "erases itself on 11 Dec 2030, 00:00" in words(marketer.get())
    assert "post the 4 waiting parcels" in words(marketer.get())
    backend.set_time("2030-12-10T14:59:59Z")
    send(late, "delivery", {**COLOGNE, "to.street": "Ufer 9"}, win=late.win)
    sweep(backend)
    assert "Early Bird" in stored(backend)

    backend.time += 1
    sweep(backend)
    left = stored(backend)
    assert not any(each in left for each in ("Early Bird", "23125000", "Am Markt"))
    assert "Late Owl" in left and "Ufer 9" in left
    assert early[0].state["wins"][0]["id"] == early[0].win
    assert {row.erased_at for row in backend.rows(tables.players)} == {None}
    assert "has been erased" in words(Marketer(backend).get())

    backend.time += 30 * DAY
    sweep(backend)
    assert not any(each in stored(backend) for each in ("Late Owl", "Ufer 9", "1990-01-31"))
    erasures = [row.detail for row in backend.rows(tables.audit_log) if row.action == "erased"]
    assert erasures == ["4 players, after the end", "1 player, after the end"]
