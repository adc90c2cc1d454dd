"""Points, cards and milestones on the backend."""

import pytest

from funfair.backend import tables
from tests.backend.test_dashboard import a_tester
from tests.backend.test_handover import sign_in
from tests.backend.test_identity import signed
from tests.support.dashboard import Marketer, words

FAIR = """
title: Collect them
id: fair
backend: {url: "https://api.example.com"}
chances: {per_day: 9}
prizes:
  coins: {name: 10 points, points: 10, per_player: 1}
  luck: {name: Luck, card: yes, per_player: 2}
  joy: {name: Joy, card: yes, stock: 1, fallback: luck}
  mug: {name: A mug}
milestones:
  3: {prize: mug, points: 100}
pages:
  - id: board
    type: dice
    cells: {1: {prize: coins, points: 5}, 2: {prize: luck}, 3: {prize: mug}, 4: {prize: joy}, 6: {points: 1}}
  - id: shop
    type: exchange
    offers: {set: {price: {points: 4, cards: [luck]}, prize: mug}}
"""


@pytest.fixture
def marketer(backend):
    backend.load(FAIR)
    return Marketer(backend)


def held(player):
    state = player.state
    return state["points"], state["cards"]


def after(player, *rolls):
    for roll in rolls:
        assert "error" not in player.play(roll)
    return player


def test_a_turn_gives_several_things_in_order_and_only_vouchers_are_wins(backend, marketer):
    player = backend.player()
    first = player.play(1)
    assert [first[name] for name in ("win", "wins", "missed", "points", "cards")] == [None, [], None, 15, {}]
    assert player.play(1)["cards"] == {"luck": 1}
    third = player.play(1, key="third-play-0123456789")
    assert [gift.get("why") for gift in third["given"]] == [None, "milestone"]
    assert [win["id"] for win in third["wins"]] == [gift["win"] for gift in third["given"]]
    assert (third["win"], player.play(key="third-play-0123456789")) == (third["wins"][0], third)
    assert (held(player), len(backend.rows(tables.wins))) == ((115, {"luck": 1}), 2)


def test_a_card_has_a_stock_which_a_tester_leaves_alone(backend, marketer):
    assert held(after(a_tester(backend), 4)) == (0, {"joy": 1})
    assert backend.player().play(4)["gone"] == ["joy"]
    assert backend.player().play(4)["given"] == [{"prize": "luck", "instead_of": "joy", "card": True}]


def test_a_wallet_follows_a_sign_in_once_and_within_the_limits(backend, marketer):
    member = after(backend.player(jwt=signed(backend)), 1, 1, 3)
    phone = after(backend.player(), 1, 1, 2)
    assert (held(member), held(phone)) == ((115, {"luck": 1}), (115, {"luck": 1, "joy": 1}))
    # Neither the prize of points nor the milestone can be had twice.
    assert held(sign_in(phone)) == held(sign_in(phone)) == (120, {"luck": 2, "joy": 1})
    assert held(phone) == (0, {})
    assert held(sign_in(after(phone, 2))) == (121, {"luck": 2, "joy": 1})
    assert held(sign_in(after(backend.player(), 2))) == (121, {"luck": 2, "joy": 1})


def test_a_visitors_milestone_is_not_given_again_and_wallets_cannot_be_pooled(backend, marketer):
    member = sign_in(after(backend.player(), 5, 2, 1))
    assert held(after(member, 5, 2, 1)) == (100, {})
    phones = [after(backend.player(), 6) for _ in range(3)]
    assert [held(sign_in(phone))[0] for phone in phones] == [101, 102, 102]
    assert held(phones[-1]) == (1, {})


def test_the_dashboard_counts_wallets_and_erasure_changes_no_figure(backend, marketer):
    after(a_tester(backend), 1, 1, 2)
    member = after(backend.player(jwt=signed(backend)), 1, 1)
    assert member.post("rewards", {"id": "offer:shop:set"}).json()["points"] == 11
    after(backend.player(), 2, 2, 2)
    figures = "Points 116 4 112 2 Luck 2 1 1 1 Joy 1 0 1 1"
    overview = words(marketer.get(""))
    assert figures in overview and "1 holds every card" in overview and "3 plays 1" in overview
    assert "Points 11 held, 4 spent Cards None" in words(marketer.post("people", typed="member-7"))
    row = next(row for row in backend.rows(tables.players) if row.subject)
    marketer.post("erase", player=row.id, confirmed="yes")
    assert figures in words(marketer.get(""))
