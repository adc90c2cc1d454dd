import json
from concurrent.futures import ThreadPoolExecutor

from funfair.backend import tables
from funfair.backend.keys import signature
from tests.backend.test_tasks import signed_in
from tests.support.backend import BACKEND
from tests.support.campaigns import BOARD
from tests.support.dashboard import Marketer, words

FAIR = BOARD + BACKEND


def grant(backend, event="a", subject="ann", purpose="shop", **given):
    body, timestamp = (
        json.dumps({"id": event, "subject": subject, **given}).encode(),
        str(backend.service.now()),
    )
    signed = signature(backend.service.key(purpose, "fair"), timestamp, body)
    headers = {
        "Content-Type": "application/json",
        "Funfair-Timestamp": timestamp,
        "Funfair-Signature": signed,
    }
    return backend.client.post("/v1/fair/grants", content=body, headers=headers).json()


def test_a_grant_is_given_once_and_waits_for_its_player(backend):
    backend.load(FAIR)
    with ThreadPoolExecutor(4) as pool:
        first, *twins = pool.map(lambda _: grant(backend, prize="pen", points=20, chances=2), range(4))
    assert twins == [first] * 3
    assert (first["win"]["prize"], first["win"]["page"], first["extra"]) == ("pen", "grant:a", 2)
    assert grant(backend, points=21)["error"] == "key_reused"
    state = signed_in(backend, "ann").state
    assert (state["points"], state["chances"], state["plays"]) == (20, 5, 0)
    assert [win["id"] for win in state["wins"]] == [first["win"]["id"]]


def test_a_prize_keeps_its_limits_and_takes_the_rest_with_it(backend):
    backend.load(FAIR)
    grant(backend, "a", prize="pen"), grant(backend, "b", prize="mug")
    assert grant(backend, "c", prize="pen", points=5)["error"] == "gone"
    stand_in = grant(backend, "c", prize="mug")
    assert (stand_in["win"]["prize"], stand_in["instead_of"], stand_in["points"]) == ("coupon", "mug", 0)


def test_a_misspelt_key_gives_no_part_and_leaves_the_id_unused(backend):
    backend.load(FAIR)
    assert "write `chances`" in grant(backend, points=5, chance=2)["message"]
    assert grant(backend, points=5, chances=2, reason="An apology")["extra"] == 2


def test_a_member_who_was_only_given_a_prize_has_not_played(backend):
    backend.load(FAIR)
    grant(backend, prize="pen"), signed_in(backend, "ann")
    assert "0 played" in words(Marketer(backend).get())


def test_a_refused_grant_stores_nothing(backend):
    backend.load(FAIR)
    faults = [{"points": 1, "purpose": "webhook"}, {"prize": "car"}, {}, {"points": -1}, {"chances": True}]
    errors = [grant(backend, **fault)["error"] for fault in faults]
    assert errors == ["unauthorized", "not_found"] + ["bad_request"] * 3
    assert backend.rows(tables.players) == backend.rows(tables.shop_events) == []
