"""Points, cards and stock are conserved: a wallet holds what turns gave, less the prices that were paid."""

import copy
from collections import Counter
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from funfair.backend import stock, tables
from funfair.campaign import terms
from funfair.campaign.load import load
from funfair.pages.dice import rules as dice
from funfair.rules import offers, turns
from funfair.rules.wallet import new_wallet
from tests.support import campaigns
from tests.support.backend import BACKEND

STOCK = {"mug": 2, "sun": 5, "coins": 6}
FAIR = """
title: Fair
chances: {per_day: 12, total: 20}
milestones: {1: {points: 25}, 3: {draw: lucky}}
prizes:
  mug: {name: Mug, stock: 2, fallback: coins}
  hat: {name: Hat, per_player: 1}
  coins: {name: Coins, points: 10, stock: 6}
  sun: {name: Sun, card: yes, stock: 5, fallback: moon}
  moon: {name: Moon, card: yes}
draws:
  lucky: {odds: {sun: 30%, moon: 30%, mug: 10%}, sure: {after: 1, prize: coins}}
pages:
  - id: board
    type: dice
    columns: 3
    rows: 3
    lap: {points: 20}
    cells: {1: {jump: -3}, 2: {draw: lucky}, 3: {prize: sun, points: 5}, 4: {prize: moon}, 6: {prize: coins}}
  - id: shop
    type: exchange
    offers:
      mug: {price: {points: 25}, prize: mug}
      hat: {price: {points: 5}, prize: hat, points: 2}
      set: {price: {cards: [sun, moon]}, prize: mug, limit: 1}
      spares: {price: {points: 1, cards: [moon, moon]}, points: 15}
      box: {price: {points: 12}, draw: lucky}
      roll: {price: {points: 9}, chances: 5}
"""
PRICES = {
    "mug": {"points": 25},
    "hat": {"points": 5},
    "set": {"sun": 1, "moon": 1},
    "spares": {"points": 1, "moon": 2},
    "box": {"points": 12},
    "roll": {"points": 9},
}
# A player's number, and what they ask for.
MOVES = st.tuples(st.integers(0, 2), st.sampled_from(["play"] * 5 + list(PRICES)))
SEEDS = st.integers(0, 2**32)


class Books:
    """Kept from what turns say that they gave."""

    def __init__(self):
        self.wallets = [Counter(points=0) for _ in range(3)]
        self.given = Counter()
        self.wins = []

    def enter(self, who, move, turn):
        wallet = self.wallets[who]
        wallet.subtract(PRICES.get(move, {}))
        assert min(wallet.values()) >= 0
        wins = turn.get("wins") or ([turn["win"]] if turn["win"] else [])
        gifts = turn.get("given", wins)
        wallet.update(gift["prize"] for gift in gifts if gift.get("card"))
        wallet["points"] += sum(gift.get("points", 0) for gift in gifts)
        self.given.update(gift["prize"] for gift in gifts if "prize" in gift)
        self.wins += [win["id"] for win in wins]
        if move in ("mug", "hat", "set"):
            assert [win["prize"] for win in wins] == ["hat" if move == "hat" else "mug"]
        assert all(self.given[prize] <= most for prize, most in STOCK.items())

    def check(self, who, held):
        assert Counter(held.get("cards", {}), points=held.get("points", 0)) == self.wallets[who]


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return load(campaigns.write(tmp_path_factory.mktemp("fair"), BACKEND + FAIR)).campaign


@given(st.lists(MOVES, min_size=20, max_size=80), SEEDS)
def test_the_rules_conserve_points_cards_and_stock(campaign, moves, seed):
    game = {"page": "board", "setup": campaign.pages[0].setup(campaign), "rules": dice}
    rewards, books, left = campaign.claimable_rewards(), Books(), Counter(STOCK, moon=999, hat=999)
    players = [{"purse": new_wallet(), "positions": {}, "rewards": []} for _ in range(3)]
    hats = Counter()
    occasion = {"terms": terms.terms(campaign), "prizes": terms.prizes(campaign), "now": 2_000_000_000}
    occasion["below"] = Random(seed).randrange
    for who, move in moves:
        claimed, before = Counter(), copy.deepcopy(players[who])

        def claim(prize, claimed=claimed):
            claimed[prize] += (is_there := claimed[prize] < left[prize])
            return is_there

        given = players[who], {**occasion, "claim": claim}
        gone = [prize for prize in left if not left[prize]]
        try:
            if move == "play":
                after, turn = turns.play(game, *given)
            else:
                after, turn = offers.take(rewards["offer:shop:" + move], *given, gone, ["hat"] * hats[who])
        except turns.Refusal:
            assert not +claimed
        else:
            assert players[who] == before
            players[who], hats[who] = after, hats[who] + claimed["hat"]
            left.subtract(claimed)
            books.enter(who, move, turn)
        books.check(who, players[who]["purse"])
    assert {prize: books.given[prize] + left[prize] for prize in STOCK} == STOCK


_ids = count()


@settings(max_examples=4, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(MOVES, st.booleans()), min_size=35, max_size=50), SEEDS)
def test_the_backend_conserves_them_through_refusals_and_repeats(backend, moves, seed):
    name = f"fair-{next(_ids)}"
    backend.load(BACKEND.replace("id: fair", "id: " + name) + FAIR)
    backend.service.below, books, client = Random(f"{seed} {name}").randrange, Books(), backend.client
    tokens = [client.post(f"/v1/{name}/players").json()["token"] for _ in range(3)]
    for number, ((who, move), is_repeated) in enumerate(moves):
        headers = {"Authorization": "Bearer " + tokens[who], "Idempotency-Key": f"key-{number}"}
        route, body = (
            ("plays", {"page": "board"}) if move == "play" else ("rewards", {"id": "offer:shop:" + move})
        )
        answer = client.post(f"/v1/{name}/{route}", json=body, headers=headers)
        assert answer.status_code in (200, 409), answer.text
        if answer.is_success:
            books.enter(who, move, answer.json())
            books.check(who, answer.json())
            if is_repeated:
                assert client.post(f"/v1/{name}/{route}", json=body, headers=headers).json() == answer.json()
    for who, token in enumerate(tokens):
        books.check(who, client.get(f"/v1/{name}/state", headers={"Authorization": "Bearer " + token}).json())
    counted = backend.database.run(lambda connection: stock.totals(connection, name))
    assert +Counter({prize: row.won for prize, row in counted.items()}) == books.given
    assert sorted(win.id for win in backend.rows(tables.wins) if win.campaign == name) == sorted(books.wins)
