"""A backend and the page types that its campaigns need."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import update

from funfair.backend import tables
from funfair.backend.rooms import playing
from funfair.build import remote
from funfair.campaign.load import load
from funfair.campaign.terms import rules_hash
from funfair.studio.throwaway import Throwaway
from tests.backend.test_run import bearer, command, running, wait_for
from tests.support import campaigns
from tests.support.rooms import seat
from tests.support.safe import fair, safe, scoring

BOTH = fair(pages="{id: board, type: dice}")


@pytest.fixture(autouse=True)
def own_types(monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/funfair.db"


def score(client, campaign="fair"):
    """Of a whole round, each request on a connection of its own."""

    def post(route, body=None, **headers):
        headers |= {"Idempotency-Key": uuid.uuid4().hex, "Connection": "close"}
        return client.post(client.base_url.join(f"/v1/{campaign}/{route}"), json=body, headers=headers)

    player = bearer(post("players"))
    turn = post("plays", {"page": "safe"}, **player).json()
    sent = {"page": "safe", "round": turn.get("round"), "input": {"guess": 0}}
    return turn.get("error") or post("actions", sent, **player).json()["score"]


def test_a_page_built_with_another_version_of_its_type_is_stale(backend):
    backend.load(BOTH, safe())
    first, player = remote.plan(load(backend.folder).campaign)["rules"], backend.player()
    assert first["safe"] == rules_hash({"holds": ["tea"], "numbers": 3})
    backend.load(BOTH, safe(version=2))
    second = remote.plan(load(backend.folder).campaign)["rules"]
    assert (second["board"], player.state["rules"]) == (first["board"], second)
    assert player.play(page="safe", rules=first["safe"])["error"] == "stale"
    assert player.play(page="safe", rules=second["safe"])["chances"] == 1


@pytest.mark.parametrize(
    ("files", "error", "logged"),
    [
        (safe(version=20), "stale", 'version 1 of the page type "safe", but this backend has version 20'),
        (safe(rules="def start(:"), "rules_failed", "types/safe/rules.py:1: SyntaxError"),
        (None, "rules_failed", 'version 1 of the page type "safe", but this backend has no such type'),
    ],
)
def test_a_backend_without_the_type_says_so_once_and_plays_the_rest(backend, caplog, files, error, logged):
    backend.load(BOTH, safe())
    campaigns.write(backend.folder, BOTH, files)
    if files is None:
        backend.service.types.folders.clear()
    player = backend.player()
    (line,) = caplog.messages
    assert logged in line
    assert '"fair"' in line
    assert (player.play(page="safe")["error"], player.play()["chances"]) == (error, 1)
    assert list(backend.client.get("/v1/fair/rules").json()["rules"]) == ["board"]
    assert caplog.messages == [line]


def test_a_type_of_ones_own_is_never_taken_for_ours_of_that_name(backend):
    backend.load(BOTH, safe())
    config = backend.rows(tables.campaigns)[0].edition
    config["types"]["dice"]["built_in"] = False
    backend.database.run(lambda each: each.execute(update(tables.campaigns).values(edition=config)))
    assert backend.player().play()["error"] == "rules_failed"


def test_every_worker_finds_each_campaigns_own_type_and_commands_tell_of_one_that_it_lacks(
    tmp_path, database_url
):
    text = fair("holds: [tea], numbers: 1")
    one, two, late = (
        campaigns.write(tmp_path / name, text.replace("fair", name), safe(rules=scoring(points)))
        for name, points in [("one", 1), ("two", 2), ("late", 3)]
    )
    with running(one, database_url, two, "--workers", "2") as (_, client), ThreadPoolExecutor(4) as pool:
        wait_for(one / "log", "startup complete", 2)
        assert list(pool.map(lambda name: score(client, name), ["one", "two"] * 8)) == [1, 2] * 8
        assert "Warning" not in command("load", two, "--database", database_url).output
        said = command("load", late, "--database", database_url).output
        assert 'the page type "safe", but the backend last started with no such type' in said
        assert (score(client, "late"), score(client, "one")) == ("rules_failed", 1)
        campaigns.write(two, text.replace("fair", "two"), safe(version=2, rules=scoring(22)))
        assert "last started with version 1" in command("load", two, "--database", database_url).output
        assert score(client, "two") == 22


def test_a_start_on_the_database_alone_runs_no_campaigns_code(backend, monkeypatch):
    backend.load(BOTH, safe())
    started = []
    monkeypatch.setattr("funfair.backend.server.serve", lambda _, folders, *rest: started.append(folders))
    said = command("run", "--database", backend.url, "--port", 0).output
    assert 'Warning: The campaign "fair" was loaded with version 1 of the page type "safe"' in said
    assert started == [{}]


def test_the_previews_backend_plays_a_type_as_it_was_last_edited(tmp_path):
    throwaway, scores = Throwaway(print), []
    client = TestClient(throwaway._app)
    for points in (1, 22):
        folder = campaigns.write(tmp_path, fair("holds: [tea], numbers: 1"), safe(rules=scoring(points)))
        throwaway.load(load(folder).campaign, folder)
        scores.append(score(client))
    throwaway.close()
    assert scores == [1, 22]


def test_a_room_whose_type_has_another_version_lets_nobody_in_and_keeps_its_games(rooms, backend):
    rooms.load()
    worker = rooms.worker()
    game = seat(worker.enter("Ann"), worker.enter("Bo"))
    config = backend.rows(tables.campaigns)[0].edition
    config["types"]["table"]["version"] += 1
    rooms.do(lambda each: each.execute(update(tables.campaigns).values(edition=config, revision=99)))
    assert worker.knock().next("refused")["error"] == "stale"
    rooms.do(lambda each: playing.bot_move(backend.service, each, game, 0, since=0))
    assert [row.status for row in backend.rows(tables.games)] == ["playing"]
