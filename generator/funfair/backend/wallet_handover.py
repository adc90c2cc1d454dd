"""The points and cards that an anonymous player brings along when they sign in."""

from collections import Counter

from funfair.backend.config import CampaignConfig
from funfair.backend.players import State
from funfair.rules.wallet import counted, with_points

# Enough for a person's devices. With no bound, one member could pool what many anonymous players earn.
MOST_WALLETS = 3


def move_wallet(config: CampaignConfig, visitor: State, member: State) -> None:
    """Changes both. What the member could not have had a second time is dropped on the way."""
    purse, before = visitor["purse"], visitor.get("handed", {})
    got = Counter(purse.get("got", {})) - Counter(before.get("got"))
    points, cards = purse.get("points", 0), Counter(purse.get("cards", {}))
    for name, times in got.items():
        had = member["purse"].get("got", {})
        prize = config["prizes"].get(name)
        if prize and prize["per_player"] is not None:
            beyond = min(times, max(0, had.get(name, 0) + times - prize["per_player"]))
            points -= beyond * prize.get("points", 0)
            cards[name] -= beyond
        member["purse"]["got"] = counted(had, name, times)
    paid = _points_by_reward(config)
    twice = {*visitor["rewards"]} & {*member["rewards"]} - {*before.get("rewards", [])}
    points -= sum(paid.get(name, 0) for name in twice)
    if got or purse.get("points"):
        visitor["handed"] = {"got": purse.get("got", {}), "rewards": visitor["rewards"]}
    if member.get("wallets", 0) >= MOST_WALLETS or not (purse.get("points") or purse.get("cards")):
        return
    member["wallets"] = member.get("wallets", 0) + 1
    member["purse"] = with_points(member["purse"], max(0, points))
    member["purse"]["cards"] = dict(Counter(member["purse"].get("cards", {})) + +cards)
    visitor["purse"] = {**purse, "points": 0, "cards": {}}


def once_for_a_person(config: CampaignConfig) -> set[str]:
    """The rewards that pay points, and the milestones that give more than chances."""
    drawn = [number for number, grant in config["terms"].get("milestones", {}).items() if grant.get("draw")]
    return {*_points_by_reward(config), *(f"milestone:{number}" for number in drawn)}


def _points_by_reward(config: CampaignConfig) -> dict[str, int]:
    at_tables = [each for terms in config.get("tables", {}).values() for each in terms["rewards"].values()]
    found = {reward["id"]: reward.get("points", 0) for reward in (*config["rewards"].values(), *at_tables)}
    for number, grant in config["terms"].get("milestones", {}).items():
        found[f"milestone:{number}"] = grant.get("points", 0)
    return {name: points for name, points in found.items() if points}
