"""What staff do with a leaderboard, at the dashboard and by command."""

import csv
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from funfair.backend import answers, erasure, tables
from funfair.backend.dashboard import leaderboards
from funfair.backend.leaderboards import review
from funfair.backend.rooms import pausing
from funfair.errors import JobError
from tests.backend.test_handover import sign_in
from tests.support.boards import FILES, PRIZES, begin, board, fair, id_of, rank, score
from tests.support.commands import funfair
from tests.support.dashboard import Marketer, words

DAY = 86_400
TODAY = {"page": "game", "period": "2030-11-05"}


@pytest.fixture(autouse=True)
def own_types(monkeypatch):
    monkeypatch.setenv("FUNFAIR_OWN_TYPES", "1")


def played(backend, text, *points):
    backend.load(text, FILES)
    return [score(backend.player(), each) for each in points]


def confirm(backend, period=TODAY["period"]):
    return backend.database.write(review.confirm, "fair", "game", period, backend.service)


def prizes(players):
    return [[win["prize"] for win in each.state["wins"]] for each in players]


def asked(marketer):
    page = marketer.post("ranks-confirm", **TODAY)
    return words(page), re.search(r'name="seen" value="(\w+)"', page.text)[1]


def test_prizes_are_given_once_after_the_end_whatever_the_limits_by_day_and_player(backend):
    limited = "{shoes: {name: Shoes, per_player: 1}, socks: {name: Socks, per_day: 1}}"
    text = fair(prizes=limited, top="ends: 2030-11-06", backend="webhooks: 'http://127.0.0.1:1/'")
    players = played(backend, text, 50, 70, 50, 50)
    with pytest.raises(JobError, match="has not ended"):
        confirm(backend)
    backend.set_time("2030-11-06T23:59:00+08:00")
    last_round = begin(players[1])
    backend.time += 120
    score(players[1], 1, round_id=last_round)
    with pytest.raises(JobError, match="Try again in 250 seconds"):
        confirm(backend, "2030-11-06")
    backend.time += 250
    backend.database.write(pausing.pause, "fair")
    assert prizes(players) == [[]] * 4
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(partial(confirm, backend), ["2030-11-05", "2030-11-06"] * 2)) == 2
    assert prizes(players) == [["socks"], ["shoes", "shoes"], ["socks"], []]
    state = players[2].state
    assert answers.State.model_validate(state, strict=True).model_dump(exclude_unset=True) == state
    (told,), (win,) = state["ranks"], state["wins"]
    assert (told["rank"], told["score"], told["wins"], win["page"]) == (3, 50, [win["id"]], "rank:game")
    hooks = sorted(
        (row.event["win"]["period"], row.event["win"]["rank"]) for row in backend.rows(tables.outbox)
    )
    assert hooks == [("2030-11-05", 1), ("2030-11-05", 2), ("2030-11-05", 3), ("2030-11-06", 1)]


def test_a_score_of_nothing_is_listed_but_wins_nothing(backend):
    players = played(backend, fair(), 1, 0, -5)
    assert [rank(each) for each in players] == [1, 2, 3]
    backend.time += DAY
    marketer = Marketer(backend)
    assert "Socks" not in words(marketer.get("leaderboards")) + asked(marketer)[0]
    confirm(backend)
    assert prizes(players) == [["shoes"], [], []]


def test_a_prize_that_runs_out_stops_all_until_there_is_more_or_a_fallback(backend):
    players = played(backend, fair(prizes=PRIZES.replace("Socks", "Socks, stock: 1")), 3, 2, 1)
    backend.time += DAY
    with pytest.raises(JobError, match='"socks" has run out or expired at rank 3'):
        confirm(backend)
    assert (prizes(players), board(players[0])["last"]["confirmed"]) == ([[]] * 3, False)
    backend.load(fair(prizes=PRIZES.replace("Socks", "Socks, stock: 1, fallback: shoes")))
    confirm(backend)
    assert (prizes(players), board(players[0])["last"]["confirmed"]) == (
        [["shoes"], ["socks"], ["shoes"]],
        True,
    )


def test_a_rank_gives_any_grant_and_it_comes_along_at_a_sign_in(backend):
    ranks = "{1: {points: 20, chances: 2, draw: lucky}, 3: {prize: luck}}"
    text = fair(
        ranks=ranks,
        prizes="{tea: {name: Tea}, luck: {name: Luck, card: yes}}",
        top="draws: {lucky: {odds: {tea: 100%}}}",
    )
    first, second, third = played(backend, text, 3, 2, 1)
    backend.time += DAY
    confirm(backend)
    assert (first.state["earned"], second.state["ranks"], third.state["ranks"][0]["cards"]) == (
        2,
        [],
        {"luck": 1},
    )
    member = sign_in(first)
    (told,) = member.state["ranks"]
    assert (told["points"], told["chances"], member.state["points"], prizes([member])) == (
        20,
        2,
        20,
        [["tea"]],
    )
    assert board(member)["last"]["you"] == {"rank": 1, "score": 3}
    assert "Tea, 20 points, 2 chances" in words(Marketer(backend).get("leaderboards"), "ranks")


def test_confirmed_ranks_stand_through_an_erasure_and_a_later_end(backend):
    first, second = played(backend, fair("campaign", top="ends: 2030-11-05"), 3, 2)
    backend.time += DAY
    confirm(backend, "campaign")
    backend.database.write(partial(erasure.erase, backend.service), id_of(first))
    backend.load(fair("campaign", top="ends: 2030-11-09"))
    assert board(score(second, 99))["you"] == {"rank": 2, "score": 2}


def test_staff_see_who_looks_inhuman_remove_them_and_confirm_only_what_they_saw(backend, monkeypatch):
    monkeypatch.setattr(leaderboards, "CROWD", 4)
    monkeypatch.setattr(leaderboards, "YARDSTICK", 3)
    far, honest, third = played(backend, fair(), 101, 100, 50)
    script, marketer = score(backend.player(), 20, "Taps <b>came</b>\ntoo evenly."), Marketer(backend)
    flagged = words(marketer.get("leaderboards"), "flagged")
    assert re.search(
        "1 .* More than twice the score at rank 3. 101 .* 4 .* Taps <b>came</b> too evenly. 20", flagged
    )
    assert " 100 " not in flagged
    assert "has not ended" in words(marketer.post("ranks-confirm", **TODAY))
    assert "has not ended" in words(marketer.post("ranks-confirm", **TODAY, seen="x"))
    backend.time += DAY
    marketer = Marketer(backend)
    assert "wait for you to confirm Tue 5 Nov 2030" in words(marketer.get())
    said, stale = asked(marketer)
    assert "Shoes × 1 Socks × 2 1 winner looks inhuman." in said
    for player in far, script:
        page = marketer.post("entry-remove", **TODAY, player=id_of(player))
    assert "Players 2 Look inhuman 0 Removed 2" in words(page)
    marketer.post("entry-restore", **TODAY, player=id_of(script))
    assert "changed since you looked" in words(marketer.post("ranks-confirm", **TODAY, seen=stale))
    seen = asked(marketer)[1]
    for _ in range(2):
        assert "Confirmed on 6 Nov" in words(marketer.post("ranks-confirm", **TODAY, seen=seen))
    assert prizes([far, honest, third, script]) == [[], ["shoes"], ["socks"], ["socks"]]
    assert "its ranks stand" in words(marketer.post("entry-remove", **TODAY, player=id_of(honest)))
    assert "wait for you" not in words(marketer.get())
    rows = csv.DictReader(marketer.get("exports/scores.csv").content.decode("utf-8-sig").splitlines())
    found = [tuple(row[name].strip() for name in ("Rank", "Score", "Removed", "Given")) for row in rows]
    assert found == [
        ("1", "100", "", "Shoes"),
        ("2", "50", "", "Socks"),
        ("3", "20", "", "Socks"),
        ("", "101", "yes", ""),
    ]


def test_the_ranks_come_a_page_at_a_time_and_odd_addresses_do_no_harm(backend, monkeypatch):
    monkeypatch.setattr("funfair.backend.dashboard.routes.leaderboards.SHOWN", 2)
    played(backend, fair())
    marketer = Marketer(backend)
    assert "Nobody has scored yet" in words(marketer.get("leaderboards"))
    played(backend, fair(), 30, 20, 10)
    onward = re.search(r'href="([^"]+)#ranks">From rank 3', marketer.get("leaderboards").text)[1]
    assert re.search(r"act on it. 3 .* 10 Remove", words(marketer.get(onward.replace("&amp;", "&")), "ranks"))
    odd = ["period=x", "page=%00&period=2030-11-05", "start=x", "start=" + "9" * 30]
    assert [marketer.get("leaderboards?" + each).status_code for each in odd] == [404, 404, 404, 200]
    assert marketer.post("entry-remove", **TODAY, player="'").status_code == 409


def test_the_command_lists_removes_and_confirms(backend):
    backend.set_time("2025-03-04T12:00Z")
    first, second = played(backend, fair("week"), 1500, 7)
    run = partial(funfair, "backend", "leaderboard", backend.folder, "--database", backend.url)
    assert "2025-W10: 2 listed, ended, and its prizes wait for --confirm" in run("game").output
    assert "It has: game" in run("gaem").output
    assert "Name the period" in run("game", "--confirm").output
    assert "The latest period is 2025-W10" in run("game", "--period", "10").output
    week = partial(run, "game", "--period", "2025-W10")
    assert re.search(
        rf"1 +7  {id_of(second)}  .*Shoes\nremoved +1,500", week("--remove", id_of(first)).output
    )
    assert (week("--put-back", id_of(first)).exit_code, rank(first)) == (0, 1)
    assert "Confirmed." in week("--confirm").output
    assert "Nothing has changed" in week("--confirm").output
    assert prizes([first, second]) == [["shoes"], ["socks"]]
