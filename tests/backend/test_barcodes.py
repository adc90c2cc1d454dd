import base64
import random
import string

import pytest

from funfair.backend.mail.letters import _picture_of
from funfair.campaign import barcodes
from funfair.campaign.load import load
from tests.support import campaigns
from tests.support.backend import BACKEND
from tests.support.commands import funfair
from tests.support.mailbox import scanned

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def fair(prize, more=BACKEND):
    return f"title: Fair\nprizes:\n  tea: {{name: Tea, {prize}}}\npages:\n  - {{id: board, type: dice, cells: {{2: {{prize: tea}}}}}}\n{more}"


def read(pattern):
    return [text for _, text in scanned(base64.b64decode(_picture_of(pattern)["data"]))]


def test_whatever_a_symbol_is_said_to_hold_is_read_back():
    luck, printable = random.Random(1), string.ascii_letters + string.digits + string.punctuation
    cases = [("qr", text) for text in ("ü", "券-001", "0012", "x" * 200, "A B")]
    cases += [
        ("code128", text) for text in ("99", "9912", "990000A", "1", "12", "123", "A B", "9" * 40, "1" * 39)
    ]
    for letters in (printable, "0123456789Aa", "09") * 40:
        cases.append(("code128", "".join(luck.choices(letters, k=luck.randint(1, 20)))))
    cases += [("ean13", barcodes.example("ean13", "", luck.randrange(10**9))) for _ in range(20)]
    for symbol, text in [*cases, ("ean13", "4006381333931")]:
        assert barcodes.fault(symbol, text) is None
        assert read(barcodes.pattern(symbol, text)) == [text]


@pytest.mark.parametrize(
    "prize, more, said",
    [
        ("barcode: ean13, code: 4006381333932", "", "would be 1"),
        ("barcode: ean13, code: 400638133393", "", "it is 4006381333931"),
        ("barcode: ean13, code: TEA", "", "13 digits and nothing else"),
        ("barcode: ean13", BACKEND, "this prize has none"),
        ("barcode: code128, code: THÉ", "", '"É", which is not ASCII'),
        ("barcode: code128, code: " + "A" * 21, "", "21 characters"),
        ("barcode: qr, code: " + "券" * 67, "", "201 bytes"),
        ("barcode: qr", "", "no backend"),
        ("barcode: qr, points: 5", "", "has no use here"),
        (
            "barcode: ean13, codes: codes.txt",
            BACKEND,
            'codes.txt: EAN-13 can\'t hold "4006381333930" on line 2',
        ),
        ("code: A", "backend: {url: 'https://a.example.com', mail: {from: fair}}", "not an e-mail address"),
        (
            "code: A",
            "id: a\nbackend: {url: 'https://a.example.com', mail: a@example.com}",
            "can't hold its private link",
        ),
    ],
)
def test_check_says_what_cannot_be_shown_or_sent(tmp_path, prize, more, said):
    loaded = load(
        campaigns.write(tmp_path, fair(prize, more), {"codes.txt": "4006381333931\n4006381333930\n"})
    )
    assert any(said in problem.render() for problem in loaded.problems), loaded.problems
    assert (loaded.campaign is None) != ("link" in said)


def test_a_wins_barcode_holds_its_code_or_else_what_a_till_looks_up(backend):
    def drawn(prize):
        backend.load(fair(prize))
        win = backend.player().play(2)["win"]
        return win["id"], backend.client.get("/v1/fair/barcodes/" + win["id"])

    earlier, answer = drawn("code: THÉ")
    assert answer.status_code == backend.client.get("/v1/fair/barcodes/00").status_code == 404
    win, answer = drawn("barcode: qr")
    assert read(answer.json()) == [win]
    win, answer = drawn("barcode: code128")
    assert read(answer.json()) == [win[:10]]
    assert read(backend.client.get("/v1/fair/barcodes/" + earlier).json()) == ["THÉ"]


@on_sqlite
def test_codes_that_do_not_fit_are_not_added_and_a_known_list_is_checked_once(backend, monkeypatch):
    def run(command, prize, *more):
        files = {"codes.txt": "TEA-1\nTEA-2\n", "more.txt": "TEA-3\nTHÉ-4\n"}
        campaigns.write(backend.folder, fair(prize + ", codes: codes.txt"), files)
        return funfair("backend", command, backend.folder, *more, "--database", backend.url)

    assert run("load", "barcode: code128").exit_code == 0
    assert "on line 2" in run("codes", "barcode: code128", "tea", backend.folder / "more.txt").output
    assert 'can\'t hold "TEA-1"' in run("load", "barcode: ean13").output
    monkeypatch.setattr(barcodes, "unfit", None)
    assert "2 left" in run("load", "barcode: code128").output
