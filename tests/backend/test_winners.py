from concurrent.futures import ThreadPoolExecutor

import pytest

from funfair.backend import winners
from tests.backend.test_dashboard import a_tester, send
from tests.support.backend import BACKEND
from tests.support.raffles import erase

FAIR = """
title: Fair
prizes:
  mug: {name: A mug, code: SECRET}
  coins: {name: Coins, points: 5}
  luck: {name: Luck, card: yes}
pages:
  - id: board
    type: dice
    cells: {1: {prize: mug}, 2: {prize: coins}, 3: {prize: luck}}
    below: [{type: winners}]
  - id: join
    type: form
    fields:
      - {id: city, label: City, required: false}
      - {id: mobile, type: phone, label: Phone, required: false}
      - {id: name, label: Name, required: false}
"""
FAIR += BACKEND


def listed(backend):
    backend.time += winners.KEPT
    return backend.client.get("/v1/fair/winners").json()["winners"]


def test_only_real_wins_are_listed_and_they_give_nobody_away(backend):
    backend.load(FAIR)
    assert listed(backend) == []
    for fields in (
        {"name": "Ana Souza", "mobile": "13800138001"},
        {"mobile": "13800138002"},
        {"city": "Porto"},
    ):
        player = backend.player()
        player.play(1), player.play(1), player.play(1)
        send(player, "join", **fields)
        backend.time += 60
    a_tester(backend).play(1)
    assert [each["name"] for each in listed(backend)] == ["", "***02", "A***"]
    at = int(backend.time - 70) // 60 * 60
    assert listed(backend)[0] == {"name": "", "prize": "mug", "prize_name": "A mug", "at": at}
    erase(backend, player)
    assert [each["name"] for each in listed(backend)] == ["***02", "A***"]
    backend.load(FAIR.replace("below: [{type: winners}]", ""))
    assert [each["name"] for each in listed(backend)] == ["", ""]


def test_a_thousand_readers_cost_one_read(backend, monkeypatch):
    backend.load(FAIR)
    backend.player().play(1)
    reads, run = [], backend.database.run
    monkeypatch.setattr(
        backend.database, "run", lambda *given, **more: reads.append(1) or run(*given, **more)
    )
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(lambda _: winners.recent(backend.service, "fair"), range(1000)))
    answer = backend.client.get("/v1/fair/winners", headers={"Origin": "https://example.com"})
    assert (len(reads), found) == (1, [answer.json()["winners"]] * 1000)
    assert answer.headers["cache-control"] == "public, max-age=5"
    unknown = backend.client.get("/v1/other/winners")
    assert (unknown.status_code, unknown.headers["cache-control"]) == (404, "no-store")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("王小明", "王***"), ("e\u0301mile", "É***"), ("<b>jo", "B***"), ("li@example.com", "L***"), ("王", "")],
)
def test_a_mask_leaves_one_letter(typed, shown):
    assert winners.masked(typed) == shown
