import json
import logging
import sys

import pytest
from fastapi.testclient import TestClient
from sqlalchemy.exc import OperationalError

from funfair.backend import log_formats, tables
from funfair.backend.app import create_app
from funfair.backend.service import Service
from funfair.backend.transaction import PlayerTransaction
from tests.support.campaigns import BOARD

ALLOWED = "access-control-allow-origin"
JSON = {"Content-Type": "application/json"}
SHOP = {"Origin": "https://shop.example.com"}


def fair(settings="", url="url: https://Shop.example.com:443/fair/"):
    return BOARD + f"id: fair\n{url}\nbackend: {{url: 'https://play.example.com', {settings}}}\n"


def arrive(backend, address, app=None):
    return TestClient(app or backend.app, client=(address, 1)).post("/v1/fair/players")


def preflight(backend, origin, path="/v1/fair/plays"):
    return backend.client.options(path, headers={"Origin": origin, "Access-Control-Request-Method": "POST"})


def test_all_workers_share_the_limit_on_new_players_and_forget_old_addresses(backend):
    backend.load(fair("limits: {new_players_per_hour: 2}"))
    other = create_app(Service(backend.database, lambda: backend.time))
    assert arrive(backend, "192.0.2.1").is_success
    backend.time += 600
    assert arrive(backend, "::ffff:192.0.2.1", other).is_success
    refused = arrive(backend, "192.0.2.1")
    assert (refused.json()["error"], refused.headers["Retry-After"]) == ("rate_limited", "3000")
    hosts = ["192.0.2.2", "2001:db8::1", "2001:db8::2", "2001:db8::ffff:0:0:3", "2001:db8:0:1::1"]
    assert [arrive(backend, host).status_code for host in hosts] == [200, 200, 200, 429, 200]
    assert len(backend.rows(tables.players)) == 6
    assert "192.0" not in str(backend.rows(tables.tallies))
    backend.time += 3600
    assert arrive(backend, "192.0.2.1").is_success
    assert len(backend.rows(tables.tallies)) == 1


def test_too_many_plays_spend_nothing_and_a_repeat_still_gets_its_answer(backend):
    backend.load(fair("limits: {plays_per_minute: 1}"))
    player, neighbour = backend.player(), backend.player()
    first = player.play(1, key="first")
    backend.time += 15
    refused = neighbour.post("plays", {"page": "board"})
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "45")
    assert (player.play(key="first"), neighbour.state["chances"]) == (first, 3)
    elsewhere = TestClient(backend.app, client=("192.0.2.9", 1), headers={"Idempotency-Key": "second"})
    assert elsewhere.post("/v1/fair/plays", json={"page": "board"}, headers=player.headers).is_success
    backend.time += 45
    assert neighbour.play(1)["chances"] == 2


def test_limits_of_0_are_off(backend):
    backend.load(fair("limits: {plays_per_minute: 0, new_players_per_hour: 0}"))
    assert backend.player().play(1)["chances"] == 2
    assert backend.rows(tables.tallies) == []


def test_only_the_campaigns_origins_may_read_its_answers(backend):
    backend.load(fair())
    allowed = preflight(backend, SHOP["Origin"]).headers
    assert (allowed[ALLOWED], allowed["access-control-max-age"]) == (SHOP["Origin"], "86400")
    assert "Idempotency-Key" in allowed["access-control-allow-headers"]
    for origin in ("http://shop.example.com", "https://shop.example.com.example.org", "null"):
        assert ALLOWED not in preflight(backend, origin).headers
    backend.load(fair("origins: 'http://例子.example:8080/a'", url=""))
    assert ALLOWED in preflight(backend, "http://xn--fsqu00a.example:8080").headers
    assert ALLOWED not in preflight(backend, SHOP["Origin"]).headers
    backend.load(fair(url=""))
    assert preflight(backend, "https://example.org").headers[ALLOWED] == "*"
    assert ALLOWED not in preflight(backend, "https://example.org", "/dashboard").headers


def test_the_backends_address_may_have_a_path(backend):
    backend.load(fair())
    answer = backend.client.post("/games/api/v1/fair/players", headers=SHOP)
    assert (answer.status_code, answer.headers[ALLOWED]) == (200, SHOP["Origin"])


def test_every_error_is_json_that_the_page_can_read(backend, monkeypatch):
    backend.load(fair())
    player = backend.player()
    client = TestClient(backend.app, headers={**SHOP, **JSON}, raise_server_exceptions=False)
    keyed = {**player.headers, "Idempotency-Key": "k"}
    monkeypatch.setattr(PlayerTransaction, "post_webhook", lambda *_: 1 / 0)
    backend.luck[:] = [1]
    answers = [
        (500, "failed", client.post("/v1/fair/plays", json={"page": "board"}, headers=keyed)),
        (401, "unauthorized", client.get("/v1/fair/state")),
        (404, "not_found", client.get("/v1/fair/state/")),
        (404, "not_found", client.post("/v1/other/players")),
        (404, "not_found", client.post("/v1/fa%00ir/players")),
        (404, "not_found", client.get("/v1/fair/wins/a%00")),
        (405, "wrong_method", client.delete("/v1/fair/state")),
        (400, "bad_request", client.post("/v1/fair/players", content=b"{\xff")),
        (400, "bad_request", client.post("/v1/fair/players", content="[" * 50_000)),
        (413, "too_large", client.post("/v1/fair/players", content=b" " * 65_537)),
        (413, "too_large", client.post("/v1/fair/players", content=iter([b" " * 40_000] * 2))),
    ]

    def down(*_, **__):
        raise OperationalError("", None, OSError())

    monkeypatch.setattr(backend.database, "run", down)
    backend.time += 60
    answers.append((503, "unavailable", client.get("/v1/fair/state", headers=player.headers)))
    for status, error, answer in answers:
        assert (answer.status_code, answer.json()["error"]) == (status, error)
        assert answer.json()["message"]
        assert answer.headers[ALLOWED] in (SHOP["Origin"], "*")
        assert answer.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("odd", ["a\0", "\ud800"], ids=["nul", "surrogate"])
def test_text_that_no_database_stores_is_never_a_fault(backend, odd):
    backend.load(fair())
    headers = {**backend.player().headers, **JSON, "Idempotency-Key": "k"}
    for route, body in [
        ("players", {"jwt": odd}),
        ("players", {"test": odd}),
        ("plays", {"page": odd}),
        ("plays", {"page": "board", "rules": odd}),
        ("rewards", {"id": odd}),
        ("views", {"pages": [odd], "result": odd}),
        ("forms", {"page": odd, "rules": odd, "fields": {odd: 1}}),
    ]:
        answer = backend.client.post(f"/v1/fair/{route}", content=json.dumps(body), headers=headers)
        assert answer.status_code < 500


def test_the_log_places_a_fault_without_quoting_it():
    number = "13800138000"
    try:
        raise ValueError(number)
    except ValueError:
        line = log_formats.PrivateFormatter().format(logging.makeLogRecord({"exc_info": sys.exc_info()}))
    assert ("ValueError" in line, "test_middleware.py" in line, number in line) == (True, True, False)
