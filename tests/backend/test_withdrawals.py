"""Withdrawing a player's token, and test links."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed

from funfair.backend import identity, players, tables, testers
from funfair.backend.app import ROUTES
from tests.backend.test_identity import arrive, fair, signed
from tests.backend.test_rooms import wait_until
from tests.support.backend import Player
from tests.support.commands import funfair
from tests.support.dashboard import Marketer, words
from tests.support.rooms import PATIENCE, seat

URL = "url: https://shop.example.com/fair/\n"


@pytest.fixture
def command(backend):
    backend.time = time.time()
    backend.load(fair() + URL)
    return lambda name, *more: funfair("backend", name, backend.folder, "--database", backend.url, *more)


def token_of(player):
    return player.headers["Authorization"].split()[1]


def id_of(player):
    return token_of(player).partition(".")[0]


def works(*whose):
    return [each.state.get("error") != "unauthorized" for each in whose]


def is_shut_out(phone):
    refusal = phone.next("refused")
    with pytest.raises(ConnectionClosed, match="1008"):
        phone.until(lambda: False)
    return (refusal["error"], refusal["of"]) == ("unauthorized", "hello")


def test_a_withdrawn_token_opens_no_route_and_its_member_signs_in_to_the_same_player(backend, command):
    visitor, other = backend.player(), backend.player()
    visitor.play(2, key="early")
    given = backend.client.post("/v1/fair/players", json={"jwt": signed(backend)}, headers=visitor.headers)
    old = Player(backend, given.json()["token"])
    turn, state = old.play(1, key="k"), old.state
    assert "sign in again" in command("withdraw", "--subject", "member-7").output

    body = {"page": "board", "round": "1", "input": 1, "id": "x", "rules": "", "fields": {}}
    body |= {"numbers": [], "name": "Ann", "link": "https://example.com/"}
    guarded = [each for each in ROUTES if each.token]
    headers = {**old.headers, "Idempotency-Key": "k"}
    asked = (
        backend.client.request(it.method, f"/v1/fair/{it.path}", json=body, headers=headers) for it in guarded
    )
    assert len(guarded) >= 6 and {answer.status_code for answer in asked} == {401}
    assert old.play(key="k")["error"] == visitor.play(key="early")["error"] == "unauthorized"

    new = backend.player(jwt=signed(backend))
    assert (id_of(new), new.state, new.play(key="k")) == (id_of(old), state, turn)
    assert token_of(backend.player(jwt=signed(backend))) == token_of(new)
    player, salt, signature = token_of(new).split(".")
    mixed = [f"{player}.{signature}", f"{player}.{salt}.{token_of(old).split('.')[1]}"]
    assert works(old, other, *(Player(backend, each) for each in mixed)) == [False, True, False, False]
    # The id that they had as a visitor names the member.
    command("withdraw", "--player", token_of(visitor))
    assert works(old, new, backend.player(jwt=signed(backend))) == [False, False, True]


def test_a_visitors_token_goes_with_each_member_who_got_its_wins(backend, command):
    visitor = backend.player()
    visitor.play(2)
    for subject in ("ann", "bob"):
        sign_in = {"jwt": signed(backend, sub=subject)}
        backend.client.post("/v1/fair/players", json=sign_in, headers=visitor.headers)
    bob = backend.player(**sign_in)
    command("withdraw", "--subject", "ann")
    assert works(visitor, bob) == [False, True]


def test_a_withdrawn_visitor_hands_nothing_over_and_their_wins_keep_their_links(backend, command):
    visitor, marketer = backend.player(), Marketer(backend)
    win = visitor.play(2)["win"]["id"]
    asked = marketer.post("withdraw", player=id_of(visitor))
    assert f"https://shop.example.com/fair/#win={win}" in words(asked)
    assert marketer.post("withdraw", player=id_of(visitor), confirmed="yes", csrf="").status_code == 403
    assert marketer.post("withdraw", player="nobody", confirmed="yes").status_code == 404
    assert works(visitor) == [True]
    assert "Withdrawn." in words(marketer.post("withdraw", player=id_of(visitor), confirmed="yes"))
    assert works(visitor) == [False]
    assert "Token Withdrawn" in words(marketer.post("people", typed=win))
    given = backend.client.post("/v1/fair/players", json={"jwt": signed(backend)}, headers=visitor.headers)
    assert Player(backend, given.json()["token"]).state["wins"] == []
    assert backend.client.get(f"/v1/fair/wins/{win}").json()["code"] == "0089"


def test_one_test_link_or_all_end_with_their_testers(backend, command):
    unlisted = identity.sign_test_link(backend.service, "fair", int(backend.time) + 999)
    printed = [command("test-link").stdout.strip() for _ in range(2)]
    links = [*(each.partition("#test=")[2] for each in printed), unlisted]
    everyone = [*(backend.player(test=link) for link in links), backend.player()]

    def admitted():
        return [arrive(backend, test=link).is_success for link in links]

    assert "Testers ended: 1." in command("withdraw", "--test-link", printed[0]).output
    assert (works(*everyone), admitted()) == ([False, True, True, True], [False, True, True])
    assert "Testers ended: 4." in command("withdraw", "--all-test-links").output
    links.append(command("test-link").stdout.strip().partition("#test=")[2])
    assert (works(*everyone), admitted()) == ([False, False, False, True], [False, False, False, True])


def test_a_withdrawal_that_names_nothing_says_so(backend, command):
    visitor = backend.player()
    for wrong, why in [
        ([], "Give one of"),
        (["--player", "another", "--player", id_of(visitor)], "--player takes one value"),
        (["--subject", "ann", "--subject", "bo"], "--subject takes one value"),
        (["--test-link", "one", "--test-link", "two"], "--test-link takes one value"),
        (["--player", id_of(visitor), "--all-test-links"], "Give one of"),
        (["--player", id_of(visitor)[:-1]], "no player with that id"),
        (["--subject", "\udcff"], "no player with that subject"),
        (["--test-link", identity.sign_test_link(backend.service, "other", 2**31)], "not a test link"),
    ]:
        done = command("withdraw", *wrong)
        assert done.exit_code and why in done.output
    assert works(visitor) == [True]


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_tester_who_arrives_during_the_withdrawal_is_ended_too(backend, command, monkeypatch):
    link = command("test-link").stdout.strip().partition("#test=")[2]
    admitted, go_on, create = threading.Event(), threading.Event(), players.create

    def create_late(*given, **more):
        admitted.set()
        go_on.wait(PATIENCE)
        return create(*given, **more)

    monkeypatch.setattr(players, "create", create_late)
    blocked = text("SELECT count(*) FROM pg_locks WHERE NOT granted")
    until = int(link.partition(".")[0])
    with ThreadPoolExecutor(2) as pool:
        tester = pool.submit(backend.player, test=link)
        assert admitted.wait(PATIENCE)
        ending = pool.submit(
            backend.database.run, lambda each: testers.withdraw_link(backend.service, each, "fair", until)
        )
        wait_until(lambda: ending.done() or backend.database.read(lambda each: each.scalar(blocked)))
        go_on.set()
    assert (ending.result(), works(tester.result())) == (1, [False])


@pytest.mark.parametrize("database_url", ["sqlite", "postgresql", "pgbouncer"], indirect=True)
def test_open_sockets_close_on_every_worker_and_only_a_member_keeps_the_seat(backend, command, rooms):
    rooms.load("turn_time: 300s", URL)
    link = command("test-link").stdout.strip()
    first, second = rooms.worker(), rooms.worker()
    ann = first.enter("Ann")
    member = first.enter("Bo", rooms.token(jwt=signed(backend)))
    tablet = second.enter(token=member.token)
    tester = second.enter("Tess", rooms.token(test=link.partition("#test=")[2]))
    game = seat(ann, member, tester, seats=3)

    command("withdraw", "--subject", "member-7")
    command("withdraw", "--test-link", link)
    assert all(map(is_shut_out, (member, tablet, tester, second.knock(member.token))))
    ann.until(lambda: ann.table["seats"][2]["bot"])
    assert [row.bot for row in sorted(backend.rows(tables.seats))] == [False, False, True]
    back = second.enter(token=rooms.token(jwt=signed(backend)))
    assert (back.welcome["name"], back.welcome["table"]) == ("Bo", game)
