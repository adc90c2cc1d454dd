"""The figures that can be worked out, for as long as that stays quick. Each has a chain of its own."""

from dataclasses import dataclass, replace

import numpy as np

from funfair.forecast import exact
from funfair.forecast.games import Floats, GameArrays
from funfair.forecast.wallets.chain import Chain
from funfair.forecast.wallets.counters import Cards, Counter, Wins
from funfair.forecast.wallets.effects import POINTS, SCORE, Limits
from funfair.forecast.wallets.plan import Earning, Plan, Today
from funfair.forecast.wallets.sources import Sources
from funfair.rules.offers import sure_prize


@dataclass(frozen=True)
class Known:
    """On one day, for one of the players who came on the first. It lacks what no chain could follow."""

    ways: list[Floats] | None
    draws: Floats | None
    """By prize, outside offers."""
    reached: dict[int, float] | None
    wins: dict[int, float]
    """Of prizes with a limit for each player, if their stock lasts."""
    sets: dict[int, float]
    """Those who complete each, by its place in the list."""
    saved: float | None
    """The times that their points come to the price of the only offer."""


class Exact:
    def __init__(self, plan: Plan, games: list[GameArrays], sources: Sources, work: float = 1) -> None:
        """`work` is the share of the usual work that it may take."""
        self.plan, self.sources, self.names = plan, sources, list(plan.campaign.prizes)
        self.is_counted = all(game.found.is_exact for game in games) and not plan.short_lists

        def chains(counters: dict[int, Counter]) -> dict[int, Chain]:
            each = exact.WORK * work / max(len(counters), 1)
            return {key: Chain(plan, games, counter, each) for key, counter in counters.items()}

        self.turns = chains({0: Counter()})[0]
        self.turns.is_lost |= sources.buys_chances
        self.tallies = chains(
            {
                column: Wins(name, prize.per_player)
                for column, (name, prize) in enumerate(plan.campaign.prizes.items())
                if prize.per_player and name in sources.drawn and name not in sources.fallbacks.values()
                if sources.is_free([name]) and name not in sources.timed
            }
        )
        self.points: float | None = 0  # given outright so far, outside offers
        self.needs = sources.sets()
        self.sets = chains({n: Cards(cards) for n, (cards, _) in enumerate(self.needs) if self._can_count(n)})
        self.saving = chains(dict(filter(None, [sources.savings()])))

    def next_day(self, day: Today, limits: Limits, bought: list[Earning]) -> Known:
        """`bought` is what the panel's offers gave. With it a chain can still estimate a rare set."""
        found = self.turns.next_day(day, limits, [])
        self.points = (self.points or 0) + float(found.tally[POINTS]) if found else None
        wins: dict[int, float] = {}
        for column, chain in self.tallies.items():
            lasting = replace(
                limits, granted=np.where(np.arange(len(self.names)) == column, 1, limits.granted)
            )
            wins |= _scores({column: chain}, day, lasting, [])
        return Known(
            self.turns.ways(day, found) if found else None,
            found.tally[:POINTS] if found else None,
            found.reached if found else None,
            wins,
            _scores(self.sets, day, limits, bought),
            next(iter(_scores(self.saving, day, limits, []).values()), None),
        )

    @property
    def holds(self) -> bool:
        """For the plays, and what depends on nothing else."""
        return self.is_counted and not self.turns.is_lost

    def trusts_set(self, n: int) -> bool:
        """Whether its chain is nearer the truth than a panel that has seen it completed often."""
        cards = self.needs[n][0]
        return n in self.sets and self.sources.is_free(cards) and not cards.keys() & self.sources.stocked

    def holds_for_set(self, n: int) -> bool:
        is_steady = self.sources.is_steady(self.needs[n][0])
        return self.is_counted and self.trusts_set(n) and is_steady and not self.sets[n].is_lost

    def holds_for_offer(self, offer: int) -> bool:
        sources = self.sources
        sold = sources.plan.campaign.drawn(self.plan.offers[offer]["draw"])
        if not sources.offers:
            return True
        if set(sold) & sources.stocked or not sources.stands_alone(offer):
            return False
        if chain := self.saving.get(offer):
            return self.is_counted and not chain.is_lost and sources.is_steady(chain.effects.counter.prizes)
        is_once = sources.most_takings(offer) == 1 and not self.plan.offers[offer]["price"]["points"]
        return is_once and any(self.holds_for_set(n) for n, each in enumerate(self.needs) if each[1] == offer)

    def holds_for(self, name: str) -> bool:
        """Whether a prize's wins depend on no stock or expiry, and on nothing that went unfollowed."""
        sources, behind = self.sources, self.sources.behind([name])
        offers = [n for n, offer in enumerate(sources.offers) if sure_prize(offer) == name]
        counted = {self.names[column] for column, chain in self.tallies.items() if not chain.is_lost}
        return (
            (self.holds or name not in sources.drawn)
            and sources.is_steady([name])
            and not behind & (sources.lost | sources.sold_by_luck)
            and behind & sources.personal & sources.drawn <= counted
            and all(map(self.holds_for_offer, offers))
        )

    def _can_count(self, n: int) -> bool:
        prizes, cards = self.plan.campaign.prizes, self.needs[n][0]
        has_room = all((prizes[card].per_player or copies) >= copies for card, copies in cards.items())
        return has_room and all(map(self.sources.can_count, cards))


def _scores(chains: dict[int, Chain], day: Today, limits: Limits, bought: list[Earning]) -> dict[int, float]:
    found = {key: chain.next_day(day, limits, bought) for key, chain in chains.items()}
    return {key: float(each.tally[SCORE]) for key, each in found.items() if each}
