from funfair.rules import rounds
from funfair.rules.plain import plain
from funfair.rules.turns import Refusal
from funfair.rules.wallet import left, new_wallet

TERMS = {"per_day": 1, "total": 1, "starts": None, "ends": 1000, "zone": [[0, 0]]}
MUG = {"name": "Mug", "code": None, "link": None, "per_player": None, "fallback": None}
SURE = [{"prize": "mug", "odds": 1_000_000}]
NEW = {"purse": new_wallet(), "positions": {}, "rewards": []}


class Guess:
    """A hidden number. It changes its state in place, as rules should not."""

    def start(self, setup, context):
        return {"state": {"secret": context.below(setup), "tried": ()}}

    def act(self, setup, state, sent, context):
        state["tried"].append(sent)
        if sent not in range(setup):
            raise Refusal("bad_input")
        if sent == state["secret"]:
            return {"state": state, "over": True, "score": context.elapsed, "grants": [{"draw": SURE}]}
        return {"state": state, "grants": [{"draw": SURE}] * sent}

    def view(self, setup, state):
        return state["tried"]


GAME = {"page": "guess", "setup": 5, "rules": Guess(), "version": "1"}
CHANGED = {**GAME, "version": "2"}


def at(now):
    luck = {"below": lambda limit: 3, "claim": lambda prize: True}
    return {"terms": TERMS, "prizes": {"mug": MUG}, "now": now, "milliseconds": now * 1000 + now, **luck}


def refusal(rule, *given):
    try:
        rule(*given)
    except Refusal as refused:
        return refused.reason


def test_a_round_costs_one_chance_and_shows_only_its_view():
    player, turn = rounds.begin(GAME, NEW, at(10))
    assert (left(TERMS, player["purse"], 10), turn["view"], turn["over"]) == (0, [], False)
    assert "secret" not in repr(turn)
    assert rounds.begin(GAME, player, at(11)) == (player, turn)
    assert rounds.open_view(GAME, player) == {"round": turn["round"], "view": []}


def test_any_step_gives_grants_and_the_last_is_timed_and_ends_the_round():
    player, first = rounds.begin(GAME, NEW, at(10))
    player, turn = rounds.act(GAME, first["round"], 2, player, at(11))
    assert (len(turn["wins"]), turn["view"], turn["over"]) == (2, [2], False)
    player, turn = rounds.act(GAME, first["round"], 3, player, at(12))
    assert (turn["win"]["prize"], turn["view"], turn["over"], turn["score"]) == ("mug", [2, 3], True, 2002)
    assert rounds.open_view(GAME, player) is None
    assert refusal(rounds.act, GAME, first["round"], 3, player, at(13)) == "round_over"


def test_a_refused_input_changes_nothing():
    player, turn = rounds.begin(GAME, NEW, at(10))
    before, deep = plain(player), []
    for _ in range(5000):
        deep = [deep]
    for name, sent, now, reason in [
        (turn["round"], 9, 11, "bad_input"),
        (turn["round"], 2**60, 11, "bad_input"),
        (turn["round"], deep, 11, "bad_input"),
        ("another", 3, 11, "round_over"),
        (turn["round"], 3, 1000, "ended"),
    ]:
        assert refusal(rounds.act, GAME, name, sent, player, at(now)) == reason
    assert refusal(rounds.begin, GAME, player, at(1000)) == "ended"
    assert player == before


def test_a_round_under_other_rules_is_dropped_and_its_chance_comes_back():
    player, old = rounds.begin(GAME, NEW, at(10))
    assert rounds.open_view(CHANGED, player) is None
    assert refusal(rounds.act, CHANGED, old["round"], 3, player, at(11)) == "round_over"
    assert rounds.without_outdated(player, {"guess": "1"}) == player
    for versions in ({"guess": "2"}, {}):
        dropped = rounds.without_outdated(player, versions)
        assert (dropped["rounds"], left(TERMS, dropped["purse"], 11)) == ({}, 1)
    player, new = rounds.begin(CHANGED, player, at(11))
    assert new["round"] != old["round"]
    assert (player["purse"]["plays"], left(TERMS, player["purse"], 11)) == (1, 0)


def test_state_is_what_a_browser_would_store():
    stored = plain({"b": (1, 2.0, 2.5), 10: None, "a": True, "2": "x", "02": 0})
    assert repr(stored) == "{'2': 'x', '10': None, 'b': [1, 2, 2.5], 'a': True, '02': 0}"
    refused = []
    for value in ({1, 2}, float("nan"), 2**53, {(1, 2): 3}):
        try:
            plain([value])
        except (TypeError, ValueError) as error:
            refused.append("can't be stored" in str(error))
    assert refused == [True] * 4


class Brief(Guess):
    def start(self, setup, context):
        return {"state": {"secret": 3, "tried": ()}, "lasts": 600_000}


BRIEF = {**GAME, "rules": Brief()}
RICH = {**NEW, "purse": {**new_wallet(), "earned": 5}}


def freely(now):
    return {**at(now), "terms": {**TERMS, "total": None}, "milliseconds": now * 1000}


def test_an_abandoned_round_expires_and_its_chance_stays_spent():
    player, first = rounds.begin(BRIEF, RICH, freely(10))
    assert (first["expires"], "resumed" in first) == (610, False)
    assert rounds.begin(BRIEF, player, freely(609))[1]["resumed"]
    assert refusal(rounds.act, BRIEF, first["round"], 3, player, freely(610)) == "round_over"
    player, second = rounds.begin({**BRIEF, "version": "2"}, player, freely(610))
    assert (player["purse"]["plays"], second["round"] == first["round"]) == (2, False)


def test_a_round_that_expires_can_be_finished_just_after_the_campaign():
    player, first = rounds.begin(BRIEF, RICH, freely(990))
    assert rounds.act(BRIEF, first["round"], 3, player, freely(1299))[1]["over"]
    assert refusal(rounds.act, BRIEF, first["round"], 3, player, freely(1300)) == "ended"


def test_the_best_score_is_kept_and_only_beating_it_is_a_record():
    player, told = RICH, []
    for seconds in (5, 3, 5, 6):
        player, first = rounds.begin(BRIEF, player, freely(10))
        player, turn = rounds.act(BRIEF, first["round"], 3, player, freely(10 + seconds))
        told.append((turn["best"], turn["record"]))
    assert told == [(5000, False), (5000, False), (5000, False), (6000, True)]
