"""The points that are earned and left unspent, and what those could still cost."""

import numpy as np

from funfair.forecast.figures import PointsForecast, RanksForecast
from funfair.forecast.games import Floats, odds_by_prize
from funfair.forecast.giving import Giving
from funfair.forecast.ledger import ranges
from funfair.forecast.schedule import or_endless, supply
from funfair.forecast.wallets.exact import Exact
from funfair.forecast.wallets.panel import Panel
from funfair.forecast.wallets.plan import Plan


def points(
    panel: Panel,
    exact: Exact,
    giving: Giving,
    taken: Floats,
    cost_of_a_play: float,
    ranks: dict[str, RanksForecast],
) -> PointsForecast | None:
    """At the end. `taken` is by offer, for one player. None if nothing gives points."""
    plan, crowds, sources = panel.plan, giving.crowds, exact.sources
    worth = {name: prize.points or 0 for name, prize in plan.campaign.prizes.items()}
    by_rank = sum(each.points for each in ranks.values())
    in_play = any(worth.values()) or any(each.get("points") for each in (*sources.grants, *plan.offers))
    if not (in_play or by_rank):
        return None
    held = panel.points()
    totals = np.array([held + panel.spent, held]).T
    seen = totals.mean(0)
    # A rare prize of many points is known better from the wins than from the panel's wallets.
    from_offers = taken @ [offer.get("points", 0) for offer in plan.offers]
    outright = seen[0] - panel.from_prizes(worth) if exact.points is None else exact.points + from_offers
    earned = outright + giving.expected @ list(worth.values()) / crowds.players

    # A panel that earned too much has spent too much, unless it was stock that stopped it.
    luck, spent, is_spent = earned / seen[0] if seen[0] else 1, 0.0, True
    for n, offer in enumerate(plan.offers):
        holds, is_stocked = (
            exact.holds_for_offer(n),
            sources.stocked & set(plan.campaign.drawn(offer["draw"])),
        )
        spent += taken[n] * offer["price"]["points"] * (1 if holds or is_stocked else luck)
        is_spent &= holds or not (offer["price"]["points"] or offer.get("points"))
    is_earned = (
        exact.holds and not from_offers and all(exact.holds_for(name) for name in worth if worth[name])
    )

    means = np.array([earned, max(earned - spent, 0)])
    errors = (crowds.mean(totals) - seen) * [not is_earned, not (is_earned and is_spent)]
    runs = crowds.count("points", totals, np.maximum(means + errors, 0)).runs
    # The panel's wallets never hold points by rank, so none of those are spent.
    in_all, unspent = ranges(runs + by_rank, means * crowds.players + by_rank)
    is_earned &= all(each.exact for each in ranks.values() if each.points)
    cost = _most_it_buys(unspent.expected, plan, giving.expected, taken, cost_of_a_play)
    return PointsForecast(in_all, unspent, cost, is_earned, is_earned and is_spent)


def _most_it_buys(
    points: float, plan: Plan, won: Floats, taken: Floats, cost_of_a_play: float
) -> float | None:
    """If all went to the offers that cost most for a point, as far as their stock and limits allow.

    `won` is by prize, and `taken` by offer for one player. None if no offer for points alone has a cost.
    """
    prizes, players = plan.campaign.prizes, plan.audience.players
    costs = np.array([float(prize.cost or 0) for prize in prizes.values()])
    each = or_endless([prize.per_player for prize in prizes.values()]) * players
    left = np.maximum(np.minimum(or_endless([supply(prize) for prize in prizes.values()]), each) - won, 0)
    odds = odds_by_prize([offer["draw"] for offer in plan.offers], plan.campaign)
    rates = {
        n: (odds[n] @ costs + offer["extra"] * cost_of_a_play) / offer["price"]["points"]
        for n, offer in enumerate(plan.offers)
        if offer["price"]["points"] and not offer["price"]["cards"]
    }
    if not any(rates.values()):
        return None
    total = 0.0
    for n in sorted(rates, key=lambda n: -rates[n]):
        price, given = plan.offers[n]["price"]["points"], odds[n] > 0
        allowed = ((plan.offers[n].get("limit") or np.inf) - taken[n]) * players
        times = max(0, min(points / price, allowed, *(left[given] / odds[n, given])))
        points, left, total = points - times * price, left - times * odds[n], total + times * price * rates[n]
    return float(total)
