import re

import pytest

from funfair.backend import kiosks, tables
from funfair.campaign.load import load
from tests.support import boards
from tests.support.backend import BACKEND
from tests.support.campaigns import BOARD, write
from tests.support.dashboard import Marketer, words

KEY, OTHER = "a" * 32, "b" * 32
STRICT = BACKEND.replace("}", ", sign_in: {required: yes}, limits: {new_players_per_hour: 1}}")
FAIR = STRICT + "kiosk: {idle: 30s}" + BOARD


@pytest.fixture
def manager(backend):
    backend.load(FAIR)
    return Marketer(backend)


def add(manager, name="By the <door>"):
    return re.search(r"[A-Z2-9]{4}-[A-Z2-9]{4}", manager.post("kiosks", name=name).text)[0]


def post(backend, route, **body):
    return backend.client.post("/v1/fair/" + route, json=body or None)


def test_only_an_enrolled_device_makes_players_until_it_is_withdrawn(backend, manager):
    code = add(manager)
    assert add(manager) == code
    assert post(backend, "players", kiosk=KEY).json()["kiosk"] is True
    assert post(backend, "kiosks", key=KEY, code="AAAA-AAAA").json()["error"] == "bad_code"
    # Twice, as after a lost answer.
    for _ in range(2):
        assert post(backend, "kiosks", key=KEY, code=f" {code.lower()} ").json() == {"name": "By the <door>"}
    assert post(backend, "kiosks", key=OTHER, code=code).json()["error"] == "bad_code"
    assert post(backend, "players").status_code == 401

    shoppers = [backend.player(kiosk=KEY) for _ in range(3)]
    win = shoppers[0].play(2)["win"]
    assert [each.state["chances"] for each in shoppers] == [2, 3, 3]
    assert {row.channel for row in backend.rows(tables.players)} == {"kiosk"}
    listed = words(manager.get("kiosks"))
    assert "By the <door> Enrolled" in listed and "Fresh starts 3" in listed and code not in listed

    [kiosk] = backend.rows(tables.kiosks)
    assert KEY not in kiosk
    manager.post("kiosks/withdraw", kiosk=kiosk.id)
    assert shoppers[1].play(2)["error"] == "unauthorized"
    assert post(backend, "players", kiosk=KEY).status_code == 401
    assert post(backend, "kiosks", key=KEY, code=code).status_code == 422
    assert backend.client.get("/v1/fair/wins/" + win["id"]).json()["code"] == "0089"
    assert [row.action for row in backend.rows(tables.audit_log) if "kiosk" in row.action] == [
        "added a kiosk",
        "withdrew a kiosk",
    ]


def test_codes_expire_and_tries_and_shoppers_are_limited(backend, manager, monkeypatch):
    monkeypatch.setattr(kiosks, "SHOPPERS_AN_HOUR", 1)
    monkeypatch.setattr("funfair.backend.routes.kiosks.TRIES", 2)
    old = add(manager, "Old")
    backend.time += kiosks.CODE_LASTS
    code = add(manager)
    assert post(backend, "kiosks", key=KEY, code=old).status_code == 422
    assert post(backend, "kiosks", key=KEY, code=code).status_code == 200
    assert post(backend, "kiosks", key=OTHER, code=old).status_code == 429
    assert [post(backend, "players", kiosk=KEY).status_code for _ in range(2)] == [200, 429]


def test_a_kiosk_hears_that_a_phone_has_opened_its_players_win(backend, manager):
    post(backend, "kiosks", key=KEY, code=add(manager))
    winner, other = backend.player(kiosk=KEY), backend.player(kiosk=KEY)
    win = winner.play(2)["win"]["id"]
    link = {"link": "https://example.com/fair/#win=" + win}
    assert winner.post("takeaways", link).json()["dots"] > 21
    assert other.post("takeaways", link).status_code == 400
    assert post(backend, "takeaways/" + "0" * 32).status_code == 404
    assert backend.client.get("/v1/fair/takeaways/" + win).json() == {"taken": False}
    assert post(backend, "takeaways/" + win).status_code == 204
    assert backend.client.get("/v1/fair/takeaways/" + win).json() == {"taken": True}


def test_its_players_are_in_no_raffle_and_on_no_leaderboard(backend, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    backend.load(boards.fair(top="kiosk: {}\nraffles: {final: {prize: shoes}}"), boards.FILES)
    post(backend, "kiosks", key=KEY, code=add(Marketer(backend)))
    both = [boards.score(each, 5) for each in (backend.player(kiosk=KEY), backend.player())]
    assert [boards.rank(each) for each in both] == [None, 1]
    assert [each.state["raffles"]["final"]["entries"] for each in both] == [0, 1]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("kiosk: {idle: 30ms}", "less than a second"),
        ("kiosk: 1h", "from 1s to 30min"),
        ("kiosk: yes", 'Write "kiosk: {idle: 30s}"'),
        ("kiosk: {idle: 5s}", "still reading"),
        ("kiosk: {idle: 2min}", "no device can be enrolled"),
        (BACKEND + "kiosk: {}", "win this again"),
        ("consent: yes", "no analytics scripts"),
    ],
)
def test_check_says_what_would_not_work(tmp_path, text, said):
    problems = load(write(tmp_path / "fair", text + BOARD)).problems
    assert said in "".join(problem.render() for problem in problems)
