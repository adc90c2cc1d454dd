"""Entering scores, and ranks."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial
from random import Random

import pytest
from sqlalchemy import select

from funfair.backend import answers, erasure, tables, withdrawal
from funfair.backend.leaderboards import entries, periods, ranking, review
from funfair.backend.transaction import open_player
from funfair.campaign.terms import offset_changes
from tests.backend.test_dashboard import a_tester, signed_in
from tests.backend.test_handover import sign_in
from tests.support.boards import FILES, begin, board, fair, id_of, rank, score

TODAY = "2030-11-05"


@pytest.fixture(autouse=True)
def own_types(monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")


def second(text):
    return int(datetime.fromisoformat(text).timestamp())


def remove(player, removed=True):
    player.backend.database.write(review.remove, "fair", "game", TODAY, id_of(player), removed)


def test_each_players_best_is_listed_and_the_earlier_wins_a_tie(backend):
    backend.load(fair(), FILES)
    ana, bo, cy, idle = (backend.player() for _ in range(4))
    assert (board(idle)["top"], board(idle)["you"], board(idle)["last"]) == ([], None, None)
    for player, points in (ana, 40), (bo, 70), (cy, 0), (ana, 70), (bo, 70), (bo, 10):
        score(player, points)
    tester = score(a_tester(backend), 999)
    assert [rank(each) for each in (bo, ana, cy, idle, tester)] == [1, 2, 3, None, None]
    seen = board(cy)
    assert answers.Leaderboard.model_validate(seen, strict=True).model_dump(exclude_unset=True) == seen
    assert (seen["you"], seen["ahead"], seen["players"]) == ({"rank": 3, "score": 0}, 70, 3)
    assert seen["top"] == [
        {"name": board(each)["name"], "score": n} for each, n in [(bo, 70), (ana, 70), (cy, 0)]
    ]
    public = backend.client.get("/v1/fair/leaderboards/game")
    assert public.json()["top"] == seen["top"]
    assert "you" not in public.json()
    assert id_of(cy) not in public.text


def test_an_unknown_page_and_a_token_of_no_use_are_refused(backend):
    backend.load(fair(), FILES)
    player, get = backend.player(), backend.client.get
    backend.database.write(withdrawal.withdraw_token, id_of(player))
    assert [get(f"/v1/{path}").status_code for path in ("fair/leaderboards/x", "x/leaderboards/game")] == [
        404
    ] * 2
    for headers in player.headers, {"Authorization": "Bearer x"}:
        assert get("/v1/fair/leaderboards/game", headers=headers).status_code == 401


def test_a_new_week_begins_on_monday_in_the_campaigns_zone_and_the_last_stays_after_the_end(backend):
    backend.load(fair("week", top="starts: 2030-11-05\nends: 2030-11-12"), FILES)
    backend.set_time("2030-11-10T23:59:59+08:00")
    ana, bo = score(backend.player(), 50), backend.player()
    under_way = begin(bo)
    assert (board(ana)["starts"], board(ana)["last"]) == (second("2030-11-05T00:00+08:00"), None)
    backend.time += 1
    seen = board(score(bo, 5, round_id=under_way))
    assert (seen["id"], seen["starts"], seen["you"]) == ("2030-W46", backend.time, {"rank": 1, "score": 5})
    assert (rank(ana), board(ana)["last"]["you"]) == (None, {"rank": 1, "score": 50})
    backend.set_time("2031-01-01T00:00Z")
    seen = board(bo)
    assert (seen["id"], seen["ends"], seen["players"]) == ("2030-W46", second("2030-11-13T00:00+08:00"), 1)


def test_a_round_under_way_as_its_page_closes_counts_for_five_minutes(backend):
    backend.load(fair(keys="closes: 2030-11-05"), FILES)
    backend.set_time("2030-11-05T23:59:00+08:00")
    prompt, late = backend.player(), backend.player()
    rounds = begin(prompt), begin(late)
    backend.time += 60 + 299
    score(prompt, 1, round_id=rounds[0])
    backend.time += 1
    score(late, 2, round_id=rounds[1])
    assert (rank(prompt), rank(late), board(late)["id"]) == (1, None, TODAY)


@pytest.mark.parametrize(
    ("kind", "now", "name", "hours"),
    [
        ("day", "2030-03-31T12:00Z", "2030-03-31", 23),
        ("week", "2030-10-27T22:59Z", "2030-W43", 169),
        ("week", "2030-12-31T12:00Z", "2031-W01", 168),
    ],
)
def test_periods_follow_the_clocks_and_meet(kind, now, name, hours):
    terms, zone = {"period": kind, "starts": None, "ends": None}, offset_changes("Europe/Berlin")
    period = periods.at(terms, zone, second(now))
    assert (period.id, (period.ends - period.starts) / 3600) == (name, hours)
    assert periods.before(terms, zone, period).ends == period.starts


def test_a_removal_holds_for_the_period_and_undoing_it_gives_the_best_its_place(backend):
    backend.load(fair(), FILES)
    cheat, fair_player = score(backend.player(), 90), score(backend.player(), 50)
    remove(cheat)
    remove(cheat)
    score(cheat, 95)
    score(fair_player, 95)
    assert (rank(fair_player), rank(cheat), board(cheat)["removed"], board(cheat)["players"]) == (
        1,
        None,
        True,
        1,
    )
    remove(cheat, False)
    assert (board(cheat)["you"], rank(fair_player)) == ({"rank": 1, "score": 95}, 2)
    remove(cheat)
    backend.time += 86_400
    assert rank(score(cheat, 1)) == 1


def test_signing_in_keeps_the_better_entry_with_its_place_and_lifts_no_removal(backend):
    backend.load(fair(), FILES)
    phone, rival = score(backend.player(), 60), score(backend.player(), 60)
    member = score(signed_in(backend, "7"), 30)
    sign_in(phone, sub="7")
    sign_in(score(backend.player(), 10), sub="7")
    assert (board(member)["you"], rank(rival), board(member)["players"]) == ({"rank": 1, "score": 60}, 2, 2)
    remove(cheat := score(backend.player(), 20))
    sign_in(cheat, sub="7")
    assert (board(member)["removed"], rank(rival), board(rival)["players"]) == (True, 1, 1)


def test_an_erasure_takes_the_entry_off_and_lifts_no_removal(backend):
    backend.load(fair(), FILES)
    gone, cheat, stays = (score(backend.player(), points, "Odd.") for points in (9, 8, 7))
    remove(cheat)
    for player in gone, cheat:
        backend.database.write(partial(erasure.erase, backend.service), id_of(player))
    assert (rank(gone), rank(stays), board(cheat)["removed"]) == (None, 1, True)
    assert {row.player for row in backend.rows(tables.scores) if row.signs} == {id_of(stays)}


@pytest.mark.parametrize("values", [3, 1_100_000_000])
def test_every_rank_is_right_while_many_finish_and_blocks_split_and_merge(backend, monkeypatch, values):
    monkeypatch.setattr(ranking, "BLOCK", 4)
    monkeypatch.setattr(entries, "FOLD_EVERY", 3)
    backend.load(fair(), FILES)
    failures, luck, database = [], Random(1), backend.database
    database.on_error = failures.append
    players = [backend.player() for _ in range(40)]
    plays = [(player, luck.randrange(values)) for _ in range(4) for player in players]

    def finish(connection, player, points):
        entries.enter(
            open_player(backend.service, connection, id_of(player), lock=True), "game", points, 0, []
        )

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda play: database.write(finish, *play), plays))
    for player in players[::7]:
        remove(player)
    best = {id_of(who): min(entries.HIGHEST, max(n for each, n in plays if each is who)) for who in players}
    rows = database.read(lambda each: each.execute(select(tables.scores).order_by("id")).all())
    assert {row.player: row.score for row in rows} == best
    listed = sorted((row for row in rows if not row.removed), key=lambda row: -row.score)
    expected = [(number + 1, listed[number - 1].score if number else None) for number in range(len(listed))]
    for _ in range(2):
        assert [database.read(ranking.rank, row.board, row.position) for row in listed] == expected
        assert database.read(ranking.size, rows[0].board) == len(listed) == 34
        database.write(ranking.fold, rows[0].board)
    assert rank(next(each for each in players if id_of(each) == listed[-1].player)) == 34
    sizes = [row.size for row in backend.rows(tables.score_blocks)]
    assert (max(sizes) <= 8, sum(sizes), backend.rows(tables.score_changes), failures) == (True, 34, [], [])


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_finish_waits_neither_for_another_nor_for_a_locked_board(backend, monkeypatch):
    monkeypatch.setattr(entries, "FOLD_EVERY", 1)
    backend.load(fair(), FILES)
    slow, quick = score(backend.player(), 1), backend.player()
    with ThreadPoolExecutor(1) as pool, backend.database.engine.begin() as connection:
        entries.enter(open_player(backend.service, connection, id_of(slow), lock=True), "game", 7, 0, [])
        assert pool.submit(lambda: rank(score(quick, 7))).result(30) == 1
    assert (rank(slow), rank(quick)) == (1, 2)
