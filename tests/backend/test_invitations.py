"""Who counts as a friend, and what their first play gives."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from fastapi.testclient import TestClient

from funfair.backend import erasure, tables
from funfair.backend.invitations import rewards
from tests.backend.test_identity import signed
from tests.support.backend import BACKEND, Player
from tests.support.dashboard import Marketer, words

FAIR = (
    BACKEND
    + """
title: Fair
chances: {per_day: 3}
prizes: {mug: {name: A mug, stock: 50}}
tasks:
  friends: {type: invite, name: Bring a friend, limit: 3, chances: 2, points: 10}
pages: [{id: board, type: dice, cells: {17: {prize: mug}}}]
"""
)


@pytest.fixture
def ann(backend):
    backend.load(FAIR)
    backend.client = TestClient(backend.app, client=("127.0.0.1", 1))
    return backend.player(jwt=signed(backend, sub="ann"))


def friend_of(inviter, name=None):
    proof = {"jwt": signed(inviter.backend, sub=name)} if name else {}
    return inviter.backend.player(invite=inviter.state["invite"], **proof)


def sign_in(held, name, **more):
    body = {"jwt": signed(held.backend, sub=name), **more}
    answer = held.backend.client.post("/v1/fair/players", json=body, headers=held.headers)
    return Player(held.backend, answer.json()["token"])


def friends(player):
    return len([each for each in player.state["rewards"] if each.startswith("task:friends")])


def id_of(player):
    return player.headers["Authorization"].split()[1].partition(".")[0]


def test_the_reward_comes_at_the_first_play_is_told_once_and_stops_at_the_limit(ann):
    friend = friend_of(ann)
    assert friends(ann) == 0
    assert "error" in friend.play(page="nowhere") and friends(ann) == 0
    for key in "aab":
        friend.play(1, key=key)
    state = ann.state
    assert (state["chances"], state["points"], friend.state["points"]) == (5, 10, 0)
    assert [(each["number"], each["extra"]) for each in state["friends"]] == [(1, 2)]
    assert ann.post("friends", {"numbers": [1]}).status_code == 204
    assert ann.state["friends"] == []
    for _ in range(3):
        friend_of(ann).play(1)
    assert friends(ann) == 3
    assert ann.post("rewards", {"id": "task:friends"}).json()["error"] == "not_done"


def test_a_code_of_no_use_turns_nobody_away(ann, backend):
    backend.load(FAIR.replace("id: fair", "id: other"))
    token = backend.client.post("/v1/other/players?state").json()
    for code in ("", "x\0", "a" * 26, "é" * 5000, id_of(ann), token["state"]["invite"]):
        assert "error" not in backend.player(invite=code).play(1)
    assert backend.rows(tables.invitations) == []
    backend.player(invite=ann.state["invite"].upper() + ").").play(1)
    assert friends(ann) == 1


def test_nobody_invites_themselves(ann, backend):
    code = ann.state["invite"]
    friend_of(ann, "ann").play(1)
    sign_in(ann, "her other account", invite=code).play(1)
    sign_in(friend_of(ann), "ann").play(1)
    assert friends(ann) == 0
    # Found out only afterwards.
    before, private_window = ann.state["chances"], friend_of(ann)
    private_window.play(1)
    sign_in(private_window, "ann")
    assert (ann.state["chances"], ann.state["points"], ann.state["friends"]) == (before, 0, [])


@pytest.mark.parametrize("plays_first", [False, True])
def test_a_friend_who_signs_in_counts_once(ann, plays_first):
    phone = friend_of(ann)
    if plays_first:
        phone.play(1)
    sign_in(phone, "bob", invite=ann.state["invite"]).play(1)
    phone.play(1)
    sign_in(friend_of(ann), "bob").play(1)
    friend_of(ann, "bob").play(1)
    assert friends(ann) == 1


def test_an_erased_friend_leaves_no_address_and_is_not_new_again(ann, backend):
    bob = friend_of(ann, "bob")
    bob.play(1)
    backend.database.run(lambda connection: erasure.erase(backend.service, connection, id_of(bob)))
    friend_of(ann, "bob").play(1)
    assert (friends(ann), [row.network for row in backend.rows(tables.invitations)]) == (1, [None])


def test_an_inviter_who_signs_in_keeps_their_link_and_their_limit(backend):
    backend.load(FAIR.replace("limit: 3, chances: 2, points: 10", "limit: 2, prize: mug"))
    phone = backend.player()
    first, *later = (friend_of(phone) for _ in range(3))
    first.play(1)
    member = sign_in(phone, "ann")
    for each in later:
        each.play(1)
    assert [win["prize"] for win in member.state["wins"]] == ["mug", "mug"]


def test_a_reward_that_was_lost_is_made_up_for_after_the_end_too(ann, backend, monkeypatch):
    backend.load(FAIR + "ends: 2030-11-06\n")
    with monkeypatch.context() as patch:
        patch.setattr(rewards, "give", lambda *_: None)
        friend_of(ann).play(1)
    backend.set_time("2030-11-09T00:00:00Z")
    assert (ann.state["points"], "due" in ann.state) == (10, False)


def test_all_at_once_nobody_counts_twice_and_nothing_deadlocks(ann, backend):
    errors = []
    backend.database.on_error = errors.append
    chain = [ann]
    for _ in range(5):
        chain.append(friend_of(chain[-1]))
    code = ann.state["invite"]

    def bob():
        return backend.player(jwt=signed(backend, sub="bob"), invite=code).play()

    jobs = [job for each in chain for job in (each.play, each.play, lambda each=each: each.state, bob)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda job: job(), jobs))
    assert ([friends(each) for each in chain], errors) == ([2, 1, 1, 1, 1, 0], [])


def test_a_table_game_is_a_first_play(backend):
    backend.load(FAIR.replace("pages: [", "pages: [{id: grid, type: table}, "))
    ann = backend.player()
    friend_of(ann).post("views", {"games": [1]})
    assert friends(ann) == 1


def test_a_qr_code_is_drawn_only_of_the_players_own_link(ann):
    link = "https://example.com/?invite=" + ann.state["invite"]
    assert ann.post("qr", {"link": link}).json()["dots"] == 41
    for other in ("https://example.com/", link + "x" * 500):
        assert ann.post("qr", {"link": other}).json()["error"] == "bad_request"


def test_the_dashboard_counts_friends_and_shows_those_from_one_address(ann, backend):
    friend_of(ann)
    for _ in range(4):
        friend_of(ann).play(1)
    shown = words(Marketer(backend).get())
    assert "Came by a link 5 Played 4 Rewarded 3" in shown
    assert f"…{id_of(ann)[-6:]} 4 3 1" in shown
