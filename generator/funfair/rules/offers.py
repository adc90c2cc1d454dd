"""An offer takes its price and gives its grant in one step, or does neither."""

from collections.abc import Mapping
from typing import Any

from funfair.rules import turns
from funfair.rules.draws import CERTAIN, Share, odds_at
from funfair.rules.grants import Occasion
from funfair.rules.turns import Player, Price, Refusal, Reward, Turn
from funfair.rules.wallet import Terms, Wallet, counted, with_points


def lacking(price: Price, points: int, cards: dict[str, int]) -> Price:
    """The part of a price that these points and cards don't cover."""
    missing = []
    for card in price["cards"]:
        if cards.get(card, 0) > 0:
            cards = counted(cards, card, -1)
        else:
            missing.append(card)
    return {"points": max(0, price["points"] - points), "cards": missing}


def is_used_up(offer: Reward, got: dict[str, int]) -> bool:
    limit = offer.get("limit")
    return limit is not None and got.get(offer["id"], 0) >= limit


def sure_prize(offer: Reward) -> str | None:
    """The one prize that it promises. No fallback stands in for that."""
    draw = offer["draw"]
    is_sure = not isinstance(draw, str) and len(draw) == 1 and draw[0]["odds"] == CERTAIN
    return draw[0]["prize"] if is_sure and not isinstance(draw, str) else None


def gives_only_chances(offer: Reward) -> bool:
    return not (offer["draw"] or offer.get("points"))


def at_their_limit(prizes: Mapping[str, Any], won: list[str], got: dict[str, int]) -> list[str]:
    """The prizes that a player has had as often as `per_player` allows. `won` has each of their wins."""
    return [
        name
        for name, prize in prizes.items()
        if prize["per_player"] is not None and max(won.count(name), got.get(name, 0)) >= prize["per_player"]
    ]


def out_of_reach(
    offer: Reward, terms: Terms, now: int, prizes: Mapping[str, Any], barred: list[str]
) -> list[str]:
    """Those of its prizes that can't be given. While there is one, the offer is not on sale.

    That is known before the draw. A refusal after it would be a free second try, and change the odds.
    """
    draw = offer["draw"]
    shares: list[Share] = odds_at(terms["draws"][draw], terms["zone"], now) if isinstance(draw, str) else draw
    # Beside percentages, a prize of moments takes no share of the odds, so it is not missed.
    counted_on = [share for share in shares if share["odds"]] or [
        each for each in shares if each.get("moments")
    ]
    found = [share["prize"] for share in counted_on if share["prize"] in barred]
    if sure_prize(offer) or not any(share["odds"] for share in shares):
        return found if len(found) == len(counted_on) else []
    return [name for name in found if prizes[name]["fallback"] in [None, *barred]]


def take(
    offer: Reward, player: Player, occasion: Occasion, gone: list[str], won: list[str]
) -> tuple[Player, Turn]:
    """`gone` has the prizes that have run out, and `won` the prize of each of the player's wins."""
    turns.needs_open(occasion, offer["page"])
    purse, price, prizes = player["purse"], offer["price"], occasion["prizes"]
    got = purse.get("got", {})
    if is_used_up(offer, got):
        raise Refusal("already_given")
    short = lacking(price, purse.get("points", 0), purse.get("cards", {}))
    if short["points"] or short["cards"]:
        raise Refusal("cannot_afford")
    barred = [*gone, *at_their_limit(prizes, won, got)]
    if out_of_reach(offer, occasion["terms"], occasion["now"], prizes, barred):
        raise Refusal("gone")
    promised = sure_prize(offer)
    if promised:
        occasion = {**occasion, "prizes": {**prizes, promised: {**prizes[promised], "fallback": None}}}
    player = {**player, "purse": _paid(offer, purse)}
    player, turn = turns.settle({"grants": [turns.grant_of(offer)]}, offer["page"], player, occasion)
    # Somebody else may have taken the last one just now, and `total` may leave no room for a chance.
    if turn["missed"] == "limit" or (gives_only_chances(offer) and not turn["extra"]):
        raise Refusal("gone")
    return player, turn


def _paid(offer: Reward, purse: Wallet) -> Wallet:
    purse = with_points(purse, -offer["price"]["points"])
    for card in offer["price"]["cards"]:
        purse = {**purse, "cards": counted(purse["cards"], card, -1)}
    return {**purse, "got": counted(purse.get("got", {}), offer["id"], 1)}
