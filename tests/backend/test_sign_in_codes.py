"""Signing in by a code, and sessions."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from funfair.backend import erasure, tables
from funfair.backend.dashboard import people
from funfair.backend.sign_in import members
from tests.backend.test_grants import grant
from tests.backend.test_identity import signed
from tests.support.backend import Player
from tests.support.campaigns import BOARD
from tests.support.sign_in import GATEWAY, MAIL, another, last_code, sent

DAY = 86_400
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def load(backend, settings="", more=""):
    sign_in = f"sign_in: {{email: yes, phone: yes, {settings}}}"
    backend.load(
        f"id: fair\nbackend: {{url: 'http://127.0.0.1:1', {sign_in}, {MAIL}, {GATEWAY}, {more}}}\n{BOARD}"
    )


def ask(backend, network=1, **body):
    return TestClient(backend.app, client=(f"10.0.0.{network}", 1)).post("/v1/fair/sign-in", json=body)


def enter(backend, headers=None, network=1, **body):
    client = TestClient(backend.app, client=(f"10.0.0.{network}", 1))
    return client.post("/v1/fair/players", json=body, headers=headers)


def sign_in(backend, headers=None, **contact):
    assert ask(backend, **contact).status_code == 202
    return Player(backend, enter(backend, headers, code=last_code(backend), **contact).json()["token"])


def subjects(backend):
    return sorted(row.subject for row in backend.rows(tables.players) if row.subject)


def test_one_address_is_one_player_on_any_device_and_brings_a_visitors_win(backend):
    load(backend, "countries: GB")
    visitor = backend.player(channel="poster")
    win = visitor.play(2)["win"]
    phone = sign_in(backend, visitor.headers, email=" Ann@Example.COM ")
    phone.play(1)
    tablet = sign_in(backend, email="ａｎｎ＠example.com")
    assert (tablet.state["chances"], tablet.state["wins"][0]["id"]) == (2, win["id"])
    sign_in(backend, phone="07400 123456")
    sign_in(backend, phone="+44 (0)7400-123456")
    assert [to for to, _ in sent(backend)] == ["Ann@example.com", "ann@example.com", *["+447400123456"] * 2]
    rows = {row.subject: row for row in backend.rows(tables.players) if row.subject}
    assert {subject: (members.verified(row), row.channel) for subject, row in rows.items()} == {
        "email:ann@example.com": ({"email": "ann@example.com"}, "poster"),
        "phone:+447400123456": ({"phone": "+447400123456"}, ""),
    }

    ann = rows["email:ann@example.com"].id
    backend.database.run(lambda connection: erasure.erase(backend.service, connection, ann))
    assert "example.com" not in str(backend.rows(tables.players) + backend.rows(tables.sign_in_codes))
    assert sign_in(backend, email="ANN@example.com").state["chances"] == 2


def test_a_code_works_once_for_its_own_address_for_ten_minutes_and_five_tries(backend):
    load(backend)
    ann = {"email": "ann@example.com"}
    unknown = ask(backend, **ann)
    code = last_code(backend)
    assert len(code) == 6 and code not in str(backend.rows(tables.sign_in_codes)[0][:2])
    refusal = enter(backend, email="bob@example.com", code=code)
    assert (refusal.status_code, refusal.json()["sign_in"]) == (401, True)
    with ThreadPoolExecutor(4) as pool:
        statuses = list(pool.map(lambda _: enter(backend, code=code, **ann).status_code, range(4)))
    assert sorted(statuses) == [200, 401, 401, 401]

    for wrong, wait, status in [(4, 599, 200), (5, 0, 401), (0, 600, 401)]:
        known = ask(backend, **ann)
        assert (known.status_code, known.json()) == (unknown.status_code, unknown.json())
        code = last_code(backend)
        for _ in range(wrong):
            assert enter(backend, code=another(code), **ann).status_code == 401
        backend.time += wait
        assert enter(backend, code=code, **ann).status_code == status


@on_sqlite
def test_a_late_mail_still_works_and_a_lost_answer_can_be_asked_for_again(backend):
    load(backend)
    ann, key = {"email": "ann@example.com"}, {"Idempotency-Key": "k"}
    ask(backend, **ann), ask(backend, **ann)
    first, second = (code for _, code in sent(backend))
    tries = [(key, first), (key, first), ({"Idempotency-Key": "other"}, first), (None, first), (key, second)]
    assert [enter(backend, each, code=code, **ann).status_code for each, code in tries] == [200] * 2 + [
        401
    ] * 3
    backend.time += 120
    assert enter(backend, key, code=first, **ann).status_code == 401


def test_nobody_can_flood_an_inbox_by_any_spelling_or_lock_its_owner_out_from_one_network(backend):
    load(backend)
    for number in range(9):
        assert ask(backend, email=f"A.nn+{number}@example.com").status_code == 202
    assert len(sent(backend)) == 5
    for network in range(2, 8):
        assert ask(backend, network, email="ann@example.com").status_code == 202
    assert len(sent(backend)) == 8
    for network in range(2, 18):
        backend.time += 3600
        ask(backend, network, email="ann@example.com")
    assert len(sent(backend)) == 20


@on_sqlite
def test_a_network_is_limited_in_unused_codes_and_wrong_tries_and_all_in_texts(backend, caplog):
    load(backend, "sms_per_day: 2", "limits: {sign_in_codes_per_hour: 2}")
    for _ in range(7):
        sign_in(backend, email="ann@example.com")
    answers = [ask(backend, email=f"user{number}@example.com") for number in range(3)]
    assert [each.status_code for each in answers] == [202, 202, 429]
    assert answers[2].headers["retry-after"] == "3600"
    tries = [enter(backend, email=f"user{number}@example.org", code="1").status_code for number in range(11)]
    assert tries == [401] * 10 + [429]
    assert enter(backend, network=2, email="user1@example.com", code=last_code(backend)).status_code == 200

    texts = [ask(backend, network, phone=f"+44740012345{network}").status_code for network in (3, 4, 5)]
    assert texts == [202, 202, 429] and "sms_per_day" in caplog.text
    assert ask(backend, 6, email="bob@example.com").status_code == 202
    backend.time += DAY
    assert ask(backend, 5, phone="+447400123455").status_code == 202


@on_sqlite
def test_settings_merge_tags_and_turn_away_domains_and_countries(backend):
    load(backend)
    sign_in(backend, email="bob+1@example.com")
    domains = "allow_domains: [example.com, Bücher.example.org], block_domains: '@temp.example.com'"
    load(backend, f"ignore_plus_tags: yes, {domains}, countries: [GB, US]")
    for typed in ("ann+1@example.com", "ann+2@example.com", "cy@x.bücher.example.org"):
        sign_in(backend, email=typed)
    assert subjects(backend) == [
        "email:ann@example.com",
        "email:bob+1@example.com",
        "email:cy@x.xn--bcher-kva.example.org",
    ]
    assert sent(backend)[2][0] == "ann+2@example.com"
    refused = {
        ("email", "domain"): ["a@temp.example.com", "a@b.temp.example.com", "a@notexample.com"],
        ("email", "email"): ["", "ann", "a@example.com\r\nBcc: b@example.com", "a@example.com,b@example.com"],
        ("phone", "country"): ["+8613800138000", "+18762345678"],
        ("phone", "phone"): ["12", "call me", "09098790000", "\0"],
    }
    for (way, fault), examples in refused.items():
        for typed in examples:
            assert ask(backend, **{way: typed}).json().get("fields") == {way: fault}, typed
    assert len(sent(backend)) == 4


def test_the_team_reaches_a_player_by_any_spelling_of_their_address(backend):
    load(backend, "countries: GB")
    grant(backend, subject="email:Ann@Example.com", chances=2)
    assert sign_in(backend, email="ann@example.com").state["chances"] == 5
    sign_in(backend, phone="+447400123456")
    config = backend.service.last_config("fair")
    for typed, subject in zip(("ANN@example.com", "07400 123456"), subjects(backend), strict=True):
        _, found = backend.database.read(people.find, backend.service, config, typed)
        assert [person.subject for person in found] == [subject]


@on_sqlite
def test_half_a_proof_makes_no_player_and_a_host_cannot_speak_for_an_address(backend):
    load(backend)
    both = {"email": "a@example.com", "phone": "+447400123456", "code": "1"}
    for body in ({"email": "a@example.com"}, {"code": "123456"}, both, {"email": "\ud800", "code": "1"}):
        answer = backend.client.post("/v1/fair/players", content=json.dumps(body))
        assert answer.status_code == 400
    assert enter(backend, jwt=signed(backend, sub="email:ann@example.com")).status_code == 401
    backend.load(f"id: fair\nbackend: {{url: 'http://127.0.0.1:1'}}\n{BOARD}")
    assert ask(backend, email="a@example.com").status_code == 400
    assert backend.rows(tables.players) == []


def test_a_session_ends_with_time_or_by_signing_out_on_that_device_alone(backend):
    backend.load(f"id: fair\nbackend: {{url: 'http://127.0.0.1:1'}}\n{BOARD}")
    lasting = backend.player(jwt=signed(backend))
    load(backend, "session_days: 2")
    phone, tablet, visitor = *(sign_in(backend, email="ann@example.com") for _ in "ab"), backend.player()
    phone.play(1, key="first")
    assert phone.post("sign-out", None).status_code == visitor.post("sign-out", None).status_code == 204
    assert phone.state["error"] == phone.play(1, key="first")["error"] == "unauthorized"
    backend.time += 2 * DAY - 1
    assert tablet.state["plays"] == 1
    backend.time += 1
    assert tablet.state["error"] == "unauthorized"
    assert lasting.state["chances"] == visitor.state["chances"] == 3
    lasting.post("sign-out", None)
    assert lasting.state["error"] == "unauthorized"
