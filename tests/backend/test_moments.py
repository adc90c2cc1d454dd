import csv
import io
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from funfair.backend import moments, statements, tables
from funfair.backend.service import Service
from funfair.backend.testers import new_link
from funfair.backend.transaction import PlayerTransaction
from funfair.rules.turns import Refusal
from tests.support.backend import BACKEND
from tests.support.campaigns import flat, write
from tests.support.commands import funfair
from tests.support.dashboard import Marketer, words

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
DAY = 86_400
STARTS = int(datetime.fromisoformat("2030-11-06T00:00Z").timestamp())


def fair(bike="stock: 10", ends="2030-11-15", draw="lucky", more=""):
    return f"""{BACKEND}title: Fair
starts: 2030-11-06
ends: {ends}
chances: {{per_day: 50}}
prizes: {{bike: {{name: A bicycle, {bike}}}, tea: {{name: Tea}}}}
draws: {{lucky: {{odds: {{bike: moments, tea: 100%}}}}}}
pages: [{{id: board, type: wheel, draw: {draw}}}]
{more}"""


def times(backend):
    return sorted(row.at for row in backend.rows(tables.moments))


def prize(player):
    win = player.play()["win"]
    return win and win["prize"]


@pytest.fixture
def command(backend, monkeypatch):
    monkeypatch.setattr(Service, "now", lambda service: int(backend.time))
    return lambda name, *more: funfair("backend", name, backend.folder, *more, "--database", backend.url)


def test_each_equal_part_of_the_time_has_one_and_no_two_lists_are_alike():
    first, second = (moments.spread(100, 0, 100 * DAY) for _ in range(2))
    assert [at // DAY for at in first] == list(range(100))
    assert first != second
    assert Counter(moments.spread(6, 10, 12)) == {10: 3, 11: 3}
    assert moments.spread(5, 10, 10) == moments.spread(-1, 0, 10) == []


@pytest.mark.parametrize("draw", ["lucky", "{bike: moments, tea: 100%}"])
def test_the_first_use_at_or_after_a_moment_wins_it(backend, draw):
    assert "bike: the winning moments to come are drawn" in backend.load(fair(draw=draw))
    at, player = times(backend), backend.player()
    assert [(each - STARTS) // DAY for each in at] == list(range(10))
    backend.time = at[1] - 1
    assert [prize(player) for _ in range(2)] == ["bike", "tea"]
    backend.time = at[1]
    assert [prize(player) for _ in range(2)] == ["bike", "tea"]
    backend.time = at[4]
    assert [prize(player) for _ in range(4)] == ["bike", "bike", "bike", "tea"]
    won = {row.win for row in backend.rows(tables.moments) if row.player}
    assert won == {row.id for row in backend.rows(tables.wins) if row.prize == "bike"}


def test_each_is_won_once_in_a_crowd_with_its_own_code(backend):
    backend.load(fair("stock: 10, codes: b.txt"), {"b.txt": "\n".join(f"B{n}" for n in range(12))})
    backend.time = times(backend)[6]
    players = [backend.player() for _ in range(12)]
    with ThreadPoolExecutor(12) as pool:
        assert Counter(pool.map(prize, players * 3)) == {"bike": 7, "tea": 29}
    assert len({row.code for row in backend.rows(tables.wins) if row.prize == "bike"}) == 7
    assert backend.database.read(moments.counts, "fair") == {"bike": (7, 3, 0)}


@on_sqlite
@pytest.mark.parametrize("limit", ["per_player: 1", "per_day: 1", "codes: b.txt"])
def test_one_that_a_limit_holds_back_waits_and_is_not_given_away(backend, limit):
    backend.load(fair(f"stock: 10, {limit}"), {"b.txt": "B1"})
    backend.time, player = times(backend)[1], backend.player()
    assert prize(player) == "bike"
    held = player.play()
    assert (held["win"]["prize"], held.get("ran_out"), held.get("instead_of")) == ("tea", None, None)
    backend.load(fair(f"stock: 10, {limit}"), {"b.txt": "B1\nB2"})
    backend.time += DAY
    assert prize(backend.player()) == "bike"


@on_sqlite
def test_a_tester_wins_none(backend):
    backend.load(fair())
    backend.time = times(backend)[0]
    link, _ = backend.database.run(lambda each: new_link(backend.service, each, "fair", 60))
    assert prize(backend.player(test=link)) == "tea"
    assert prize(backend.player()) == "bike"


def test_one_turn_can_win_two_and_a_turn_that_fails_wins_none(backend, monkeypatch):
    backend.load(fair(more="milestones: {1: {draw: lucky}}"))
    at, player = times(backend), backend.player()

    def refuse(transaction):
        raise Refusal("paused")

    backend.time = at[0]
    with monkeypatch.context() as patch:
        patch.setattr(PlayerTransaction, "balance", refuse)
        assert player.play()["error"] == "paused"
    assert [win["prize"] for win in player.play()["wins"]] == ["bike", "tea"]
    backend.time = at[2]
    assert [win["prize"] for win in backend.player().play()["wins"]] == ["bike", "bike"]
    assert len({row.win for row in backend.rows(tables.moments) if row.win}) == 3


@on_sqlite
def test_between_moments_a_play_costs_no_more_statements(backend, monkeypatch):
    run, sent = statements._run, []
    monkeypatch.setattr(
        statements, "_run", lambda c, steps, **more: sent.extend(steps) or run(c, steps, **more)
    )

    def cost(draw):
        backend.load(fair("stock: 1", draw=draw))
        player = backend.player()
        player.play(), player.play(), sent.clear(), player.play()
        return len(sent)

    backend.time = STARTS
    assert cost("{tea: 100%}") == cost("lucky") > 0


def test_a_change_of_stock_or_dates_keeps_those_that_are_past(backend):
    backend.load(fair())
    first = times(backend)
    backend.time = STARTS + 4 * DAY - 1
    assert prize(backend.player()) == "bike"
    backend.load(fair("stock: 10, per_player: 3"))
    assert times(backend) == first
    for text, count, days in [
        (fair("stock: 16"), 16, 10),
        (fair("stock: 5"), 5, 10),
        (fair("stock: 2"), 4, 10),
        (fair(ends="2030-11-10"), 10, 5),
        (fair(draw="{tea: 100%}").replace("bike: moments, ", ""), 4, 10),
        (fair(), 10, 10),
    ]:
        backend.load(text)
        now = times(backend)
        assert (now[:4], len(now)) == (first[:4], count)
        assert all(backend.time < at < STARTS + days * DAY for at in now[4:])
    backend.load(fair("stock: 2"))
    player = backend.player()
    assert [prize(player) for _ in range(2)] == ["bike", "tea"]


@on_sqlite
def test_a_worker_sees_a_moment_that_a_load_has_brought_forward(backend):
    backend.load(fair("stock: 0"))
    backend.time, player = STARTS, backend.player()
    assert prize(player) == "tea"
    backend.load(fair("stock: 10"))
    backend.time = times(backend)[0]
    assert prize(player) == "bike"


@on_sqlite
def test_a_first_load_after_the_start_warns(backend):
    backend.time = STARTS + 3 * DAY
    assert any("has started already" in note for note in backend.load(fair()))
    assert times(backend)[0] < STARTS + DAY


def test_they_are_secret_until_the_end_and_can_then_be_exported(backend, command, tmp_path):
    backend.load(fair())
    at, player = times(backend), backend.player()
    backend.time = at[0]
    win = player.play()["win"]

    def overview():
        return words(Marketer(backend).get(), "moments")

    before = overview()
    assert "A bicycle 1 won 9 waiting" in before
    backend.time = STARTS + 10 * DAY - 1
    assert overview() == before
    assert Marketer(backend).get("exports/moments.csv").status_code == 403
    assert "moments.csv" not in Marketer(backend).get("exports").text
    refused = command("export", "moments", "-o", tmp_path / "m.csv")
    assert (refused.exit_code, (tmp_path / "m.csv").exists()) == (1, False)
    assert "secret" in refused.output

    backend.time += 1
    exported = Marketer(backend).get("exports/moments.csv").content
    assert command("export", "moments", "-o", tmp_path / "m.csv").exit_code == 0
    assert (tmp_path / "m.csv").read_bytes() == exported
    rows = [[cell.strip() for cell in row] for row in csv.reader(io.StringIO(exported.decode("utf-8-sig")))][
        1:
    ]
    assert [datetime.fromisoformat(row[0]).timestamp() for row in rows] == at
    assert [row[3] for row in rows] == ["won", *["not won"] * 9]
    assert rows[0][5] == win["id"]


def test_after_a_restore_those_that_may_have_been_won_are_set_aside(backend, command):
    backend.load(fair())
    at, player = times(backend), backend.player()
    backend.time = at[2]
    assert (
        "bike: 3 winning moments set aside"
        in command("set-aside", "--backup-time", "2030-11-06T00:00Z").output
    )
    assert prize(player) == "tea"
    backend.time = at[3]
    assert (
        "bike: 3 winning moments set aside"
        in command("set-aside", "--backup-time", "2030-11-06T00:00Z").output
    )
    assert prize(player) == "bike"
    backend.load(fair("stock: 11"))
    assert backend.database.read(moments.counts, "fair") == {"bike": (1, 7, 3)}


EVERYWHERE = f"""{BACKEND}title: Fair
starts: 2030-11-06
ends: 2030-11-15
chances: {{per_day: 50}}
prizes: {{bike: {{name: A bicycle, stock: 20}}, tea: {{name: Tea}}, mug: {{name: A mug}}}}
draws:
  lucky: {{odds: {{bike: moments}}, periods: [{{from: 2030-11-15, odds: {{tea: 100%}}}}], sure: {{after: 9, prize: mug}}}}
tasks: {{hello: {{type: check_in, name: Check in, draw: lucky, points: 1}}}}
pages:
  - {{id: foil, type: scratch, draw: lucky}}
  - {{id: ring, type: marquee, draw: lucky}}
  - {{id: own, type: lids, draw: lucky}}
  - {{id: town, type: map, image: map.png, spots: [{{id: a, name: A, x: 99, y: 99, radius: 60}}], hunt: {{draw: lucky}}}}
  - {{id: days, type: calendar, catch_up: yes, doors: [{{date: 2030-11-06, draw: lucky}}]}}
  - {{id: shop, type: exchange, offers: {{box: {{price: {{points: 1}}, draw: lucky}}}}}}
  - {{id: game, type: table, finish: {{draw: lucky}}}}
"""


@on_sqlite
@pytest.mark.parametrize("stock", [20, 0])
def test_a_named_draw_and_its_rules_hold_wherever_a_draw_stands(backend, stock, monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")
    write(backend.folder, EVERYWHERE)
    assert funfair("new-type", backend.folder, "lids").exit_code == 0
    backend.load(EVERYWHERE.replace("stock: 20", f"stock: {stock}"), {"map.png": flat("green", (800, 800))})
    backend.time, player = STARTS + 9 * DAY, backend.player()
    asked = [("plays", {"page": page}) for page in ("foil", "ring", "own")]
    asked += [("rewards", {"id": id}) for id in ("task:hello", "hunt:town", "door:days:1", "offer:shop:box")]
    answers = [player.post(*each).json() for each in asked]
    assert [each["win"]["prize"] if each.get("win") else each for each in answers] == [
        "bike" if stock else "tea"
    ] * 7
