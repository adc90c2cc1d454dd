from funfair.rules import offers
from funfair.rules.turns import Refusal
from funfair.rules.wallet import new_wallet

TERMS = {"per_day": 1, "total": None, "starts": None, "ends": None, "zone": [[0, 0]]}
PEN = {"name": "Pen", "code": None, "link": None, "per_player": None, "fallback": None}
PRIZES = {"pen": PEN, "car": PEN, "mug": {**PEN, "fallback": "pen"}, "hat": {**PEN, "per_player": 1}}


def odds(**percent):
    return [{"prize": name, "odds": each * 10_000} for name, each in percent.items()]


def take(draw, purse, price=(10, []), gone=(), unclaimable=(), won=(), total=None, **more):
    """The wallet and the prize afterwards, or the refusal."""
    offer = {"id": "offer:shop:a", "page": "shop", "draw": draw, "extra": 0, **more}
    offer["price"] = {"points": price[0], "cards": price[1]}
    occasion = {"terms": {**TERMS, "total": total}, "prizes": PRIZES, "now": 0, "below": lambda limit: 0}
    occasion["claim"] = lambda prize: prize not in [*gone, *unclaimable]
    player = {"purse": {**new_wallet(), **purse}, "positions": {}, "rewards": []}
    try:
        player, turn = offers.take(offer, player, occasion, list(gone), list(won))
    except Refusal as refusal:
        return refusal.reason
    return player["purse"].get("points"), player["purse"].get("cards"), turn["win"] and turn["win"]["prize"]


def test_an_offer_takes_its_whole_price_and_no_more():
    purse = {"points": 10, "cards": {"sun": 3, "moon": 1, "mars": 1}}
    assert take(odds(pen=100), purse, (10, ["sun", "moon", "sun"])) == (0, {"sun": 1, "mars": 1}, "pen")
    assert take(odds(pen=100), purse, (11, [])) == "cannot_afford"
    assert take(odds(pen=100), purse, (0, ["moon", "moon"])) == "cannot_afford"


def test_what_an_offer_gives_cannot_pay_for_it():
    assert take([], {"points": 9}, points=5) == "cannot_afford"


def test_a_limit_counts_this_offer_alone():
    assert take(odds(pen=100), {"points": 10, "got": {"offer:shop:a": 2}}, limit=2) == "already_given"
    assert take(odds(pen=100), {"points": 10, "got": {"offer:shop:b": 2}}, limit=2) == (0, None, "pen")


def test_a_promised_prize_has_no_stand_in():
    assert take(odds(mug=100), {"points": 10}, gone=["mug"]) == "gone"
    assert take(odds(mug=100), {"points": 10}, unclaimable=["mug"]) == "gone"
    assert take(odds(hat=100), {"points": 10}, won=["hat"]) == "gone"


def test_a_draw_is_on_sale_only_while_each_prize_or_its_fallback_can_be_given():
    assert take(odds(pen=50, car=1), {"points": 10}, gone=["car"]) == "gone"
    assert take(odds(mug=50), {"points": 10}, gone=["mug"]) == (0, None, "pen")
    assert take(odds(mug=50), {"points": 10}, gone=["mug", "pen"]) == "gone"


def test_a_draw_of_moments_is_off_sale_only_when_it_has_nothing_else():
    moments = [{"prize": "car", "odds": 0, "moments": True}]
    assert take(moments, {"points": 10}) == (0, None, None)
    assert take(moments, {"points": 10}, gone=["car"]) == "gone"
    assert take(moments + odds(pen=5), {"points": 10}, gone=["car"]) == (0, None, "pen")


def test_a_chance_that_could_not_be_used_is_not_sold():
    assert take([], {"points": 10}, extra=1, total=1) == "gone"
    assert take([], {"points": 10}, extra=1, total=2) == (0, None, None)
