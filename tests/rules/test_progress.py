from funfair.rules import turns
from funfair.rules.grants import own_prize
from funfair.rules.wallet import new_wallet

TERMS = {"per_day": 99, "total": None, "starts": None, "ends": None, "zone": [[0, 3600]]}
PEN = {"name": "Pen", "code": None, "link": None, "per_player": None, "fallback": None}
PRIZES = {"pen": PEN, "car": PEN, "bike": PEN, "coins": {**PEN, "points": 10}, "luck": {**PEN, "card": True}}
NEW = {"purse": new_wallet(), "positions": {}, "rewards": []}


def sure(prize):
    return [{"prize": prize, "odds": 1_000_000}]


class Giving:
    def start(self, setup, context):
        return {"grants": setup}


def play(grants, player=NEW, now=0, due=(), **terms):
    """No car is left."""
    occasion = {
        "terms": {**TERMS, **terms},
        "prizes": PRIZES,
        "now": now,
        "below": lambda limit: 0,
        "claim": lambda prize: prize != "car",
        "moment": lambda prize: prize in due,
    }
    return turns.play({"page": "game", "setup": grants, "rules": Giving()}, player, occasion)


def prizes_of(plays, grants, **terms):
    player, found = NEW, []
    for _ in range(plays):
        player, turn = play(grants, player, **terms)
        found.append(own_prize(turn))
    return found


def test_points_and_cards_go_into_the_wallet_and_make_no_win():
    player, turn = play([{"draw": sure("coins"), "points": 5}, {"draw": sure("luck")}, {"draw": []}])
    assert (player["purse"]["points"], player["purse"]["cards"]) == (15, {"luck": 1})
    assert (turn["win"], turn["missed"]) == (None, None)
    assert turn["given"] == [{"prize": "coins", "points": 15}, {"prize": "luck", "card": True}]
    assert NEW["purse"] == new_wallet()


def test_a_sure_win_follows_each_run_of_misses():
    draws = {"lucky": {"odds": [], "periods": [], "sure": {"after": 2, "prize": "pen"}}}
    assert prizes_of(6, [{"draw": "lucky"}], draws=draws) == [None, None, "pen"] * 2


def test_the_usual_odds_apply_while_the_sure_prize_is_gone():
    named = {"odds": sure("pen"), "periods": [], "sure": {"after": 2, "prize": "car"}}
    unlucky = {**NEW, "purse": {**new_wallet(), "misses": {"lucky": 2}}}
    player, turn = play([{"draw": "lucky"}], unlucky, draws={"lucky": named})
    assert (own_prize(turn), player["purse"]["misses"]) == ("pen", {})


def test_the_first_period_that_holds_replaces_the_odds_but_not_the_moments():
    periods = [
        {"window": {"starts": 10, "ends": 20}, "odds": sure("coins")},
        {"window": {"starts": 10, "ends": 30}, "odds": sure("luck")},
    ]
    odds = [{"prize": "bike", "odds": 0, "moments": True}, *sure("pen")]
    draws = {"lucky": {"odds": odds, "periods": periods, "sure": None}}
    found = [prizes_of(1, [{"draw": "lucky"}], now=now, draws=draws)[0] for now in (9, 10, 20, 30)]
    assert found == ["pen", "coins", "luck", "pen"]
    assert prizes_of(1, [{"draw": "lucky"}], now=10, due=["bike"], draws=draws) == ["bike"]


def test_a_milestone_comes_after_the_games_own_outcome_and_only_once():
    milestones = {"1": {"draw": sure("pen")}}
    player, turn = play([{"draw": sure("car")}], milestones=milestones)
    assert turn["given"] == [
        {"missed": "limit"},
        {"prize": "pen", "win": turn["win"]["id"], "why": "milestone"},
    ]
    assert own_prize(turn) is None
    assert play([], {**player, "purse": new_wallet()}, milestones=milestones)[1]["win"] is None


def test_a_page_is_played_only_in_its_hours_which_may_pass_midnight():
    windows = {"game": [{"starts": None, "ends": None, "hours": [23 * 3600, 3600]}]}
    found = []
    for now in (22 * 3600 - 1, 22 * 3600, 24 * 3600 - 1, 24 * 3600):
        try:
            found.append(play([], now=now, windows=windows)[0]["purse"]["plays"])
        except turns.Refusal as refusal:
            found.append(refusal.reason)
    assert found == ["not_open", 1, 1, "not_open"]
