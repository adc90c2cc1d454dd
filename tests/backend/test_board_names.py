"""Players' names on the leaderboards."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from funfair.backend import tables
from funfair.backend.dashboard import people
from funfair.backend.leaderboards import names
from tests.backend.test_dashboard import a_tester
from tests.backend.test_handover import sign_in
from tests.support.boards import FILES, board, fair, id_of, score
from tests.support.raffles import erase

FAIR = fair("day, blocked_words: 代购", top="ends: 2030-11-11")


@pytest.fixture(autouse=True)
def loaded(backend, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    backend.load(FAIR, FILES)


def name(player, typed):
    """The name as it is shown, or why it was refused."""
    answer = player.post("names", {"name": typed}).json()
    return answer.get("name") or answer.get("fields", {}).get("name") or answer["error"]


def test_a_name_follows_the_lobbys_rules_and_a_refusal_keeps_the_old_one(backend):
    ana, bo = score(backend.player(), 9), score(backend.player(), 5)
    assert re.fullmatch(r"Player \d{4}", board(ana)["name"])
    assert (name(ana, " Ann\n\u202eLee\0"), name(bo, "Bo"), name(bo, "BO")) == ("Ann Lee", "Bo", "BO")
    refused = {
        "ＡＮＮＬＥＥ": "name_taken",
        "player1234": "name_taken",
        "\u200b ": "empty",
        "x" * 21: "too_long",
        "找我代 购": "blocked_word",
        "shit": "blocked_word",
    }
    assert {typed: name(bo, typed) for typed in refused} == refused
    assert [entry["name"] for entry in board(bo)["top"]] == ["Ann Lee", "BO"]
    assert (name(a_tester(backend), "Cy"), name(ana, "Cy"), name(bo, "Ann Lee")) == ("Cy", "Cy", "Ann Lee")
    backend.set_time("2030-12-01T00:00:00Z")
    assert (name(ana, "Cy"), name(ana, "Di")) == ("Cy", "ended")


def test_of_those_who_ask_at_once_one_gets_the_name(backend):
    crowd = [backend.player() for _ in range(6)]
    for number, player in enumerate(crowd):
        name(player, f"Old {number}")
    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(lambda each: name(each, "Ana"), crowd)) == ["Ana", *["name_taken"] * 5]
    assert len(backend.rows(tables.board_names)) == 6


def test_a_name_follows_a_sign_in_and_goes_at_an_erasure_or_when_staff_remove_it(backend):
    phone, other = backend.player(), backend.player()
    name(phone, "Ana"), name(other, "Rude")
    member = sign_in(phone)
    assert board(member)["name"] == "Ana"
    config = backend.database.read(backend.service.config, "fair")
    _, [found] = backend.database.read(people.find, backend.service, config, "ANA")
    assert (found.id, found.typed) == (id_of(member), [("Name on the leaderboards", "Ana")])
    erase(backend, member)
    backend.database.write(names.clear, id_of(other))
    assert [(row.player, row.name) for row in backend.rows(tables.board_names)] == [(None, None)]
    assert (board(other)["named"], name(other, "rude"), name(other, "Ana")) == (False, "name_taken", "Ana")


def test_one_who_is_muted_at_the_tables_cannot_talk_through_their_name(backend):
    player = backend.player()
    muted = {"player": id_of(player), "kind": "muted", "campaign": "fair", "name": "", "at": 0}
    backend.database.run(lambda connection: connection.execute(tables.sanctions.insert(), muted))
    assert (name(player, "Ana"), name(player, "Hear me")) == ("Ana", "muted")


def test_a_chinese_campaign_calls_the_nameless_in_chinese(backend):
    backend.load(FAIR + "language: zh-CN", FILES)
    player = backend.player()
    assert re.fullmatch(r"玩家 \d{4}", board(player)["name"])
    assert name(player, "玩家1234") == "name_taken"
