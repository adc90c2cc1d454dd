from concurrent.futures import ThreadPoolExecutor

from funfair.backend import erasure, tables
from tests.support.backend import BACKEND
from tests.support.dashboard import HOME, Marketer, words

SHOP = """
title: Fair
chances: {per_day: 50}
prizes:
  mug: {name: A mug, stock: 2, fallback: pen}
  pen: {name: A pen}
  sun: {name: Sun, card: yes}
pages:
  - {id: board, type: dice, lap: {points: 7}, cells: {1: {points: 100}, 2: {prize: sun}, 3: {jump: -5}}}
  - id: shop
    type: exchange
    offers:
      mug: {price: {points: 60}, prize: mug}
      pen: {price: {points: 10, cards: [sun]}, prize: pen}
      roll: {price: {points: 1}, chances: 1, limit: 1}
"""


def take(player, offer, key=None):
    return player.post("rewards", {"id": "offer:shop:" + offer}, key)


def with_points(backend):
    player = backend.player()
    assert player.play(1)["points"] == 100
    return player


def refusal(answer):
    return answer.status_code, answer.json().get("error")


def test_an_offer_is_paid_for_once_and_a_refusal_takes_nothing(backend):
    backend.load(BACKEND + SHOP)
    player = with_points(backend)
    assert refusal(take(player, "pen")) == (409, "cannot_afford")
    player.play(1)
    first = take(player, "pen", "key").json()
    assert (first["points"], first["cards"], first["win"]["prize"]) == (90, {}, "pen")
    assert take(player, "pen", "key").json() == first
    assert take(player, "roll").json()["chances"] == 49
    assert refusal(take(player, "roll")) == (409, "already_given")
    assert player.state["points"] == 89


def test_requests_at_once_never_spend_the_same_points_or_the_same_stock(backend):
    backend.load(BACKEND + SHOP)
    players = [with_points(backend) for _ in range(4)]
    with ThreadPoolExecutor(12) as pool:
        answers = list(pool.map(lambda player: refusal(take(player, "mug")), players * 3))
    assert sorted(answers, key=str) == [(200, None)] * 2 + [(409, "cannot_afford")] * 4 + [(409, "gone")] * 6
    held = sorted((state["points"], len(state["wins"])) for state in (player.state for player in players))
    assert held == [(40, 1), (40, 1), (100, 0), (100, 0)]
    assert [win.prize for win in backend.rows(tables.wins)] == ["mug", "mug"]


def test_a_lap_that_is_owed_is_remembered_but_not_shown_as_the_position(backend):
    backend.load(BACKEND + SHOP)
    player = backend.player()
    assert player.play(3)["position"] == player.state["positions"]["board"] == 16
    assert [player.play(roll)["points"] for roll in (2, 6, 6, 6)] == [0, 0, 0, 7]


def test_the_dashboard_counts_exchanges_by_offer_even_after_erasure_or_removal(backend):
    backend.load(BACKEND + SHOP)
    for player in (with_points(backend), with_points(backend)):
        take(player, "mug")
        take(player, "mug")
    take(player, "roll")
    someone = backend.rows(tables.wins)[0].player
    backend.database.run(lambda connection: erasure.erase(backend.service, connection, someone))
    backend.load(BACKEND + SHOP.rpartition("      roll:")[0])
    assert words(Marketer(backend).client.get(HOME), "exchanges") == (
        "Exchanges By offer, 3 in all A mug mug 2 by 2 players Costs 60 points "
        "roll 1 by 1 player No longer offered A pen pen 0 by 0 players Costs 10 points and Sun"
    )
