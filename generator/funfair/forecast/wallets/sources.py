"""Where each prize comes from, and so how well a chain can follow it."""

from collections import Counter
from collections.abc import Iterable
from math import gcd

from funfair.forecast.games import GameArrays
from funfair.forecast.giving import fallbacks
from funfair.forecast.schedule import expiry, supply
from funfair.forecast.wallets.counters import Savings
from funfair.forecast.wallets.plan import Plan
from funfair.rules.draws import Share
from funfair.rules.misses import prizes_of
from funfair.rules.offers import sure_prize


class Sources:
    """The sets hold ids of prizes."""

    def __init__(self, plan: Plan, games: list[GameArrays]) -> None:
        campaign, self.named = plan.campaign, plan.rules.get("draws", {})
        self.plan, self.prizes = plan, campaign.prizes
        self.grants = [
            *(grant for game in games for way in game.found.all_ways for grant in way.grants),
            *(earning.grant for day in plan.days for earning in day.earnings),
            *plan.rules.get("milestones", {}).values(),
        ]
        draws = list({repr(each["draw"]): each["draw"] for each in self.grants if each.get("draw")}.values())
        names, table = list(self.prizes), fallbacks(campaign)
        self.fallbacks = {names[row]: names[column] for row, column in zip(*table.nonzero(), strict=True)}
        self.offers = plan.offers if plan.audience.spends else []
        self.buys_chances = any(offer["extra"] for offer in self.offers)
        self.drawn = self._picked(draws) | set(self.fallbacks.values())
        self.sold = self._picked(offer["draw"] for offer in self.offers)
        self.sold_by_luck = self._picked(offer["draw"] for offer in self.offers if not sure_prize(offer))
        self.stocked = {
            name
            for name, prize in self.prizes.items()
            if supply(prize) is not None or prize.per_day or expiry(prize, campaign) is not None
        }
        self.personal = {name for name, prize in self.prizes.items() if prize.per_player}
        every = [*draws, *(offer["draw"] for offer in self.offers)]
        self.timed = list(dict.fromkeys(name for draw in every for name in self._moments(draw)))
        sure = [name for name, draw in self.named.items() if draw["sure"]]
        on_sale = [offer["draw"] for offer in self.offers]
        # A run of misses that depends on a player's earlier wins, or on their offers, is not followed.
        self.lost = self._picked(
            name for name in sure if name in on_sale or self._can_fail(name, self.personal)
        )
        # One that depends on stock is followed, as the average player meets it. So are moments.
        self.estimated = self._picked(name for name in sure if self._can_fail(name, self.stocked))
        self.estimated |= self._picked(filter(self._moments, every))

    def behind(self, names: Iterable[str]) -> set[str]:
        """With the prizes that fall back on them."""
        found = set(names)
        return found | {name for name, fallback in self.fallbacks.items() if fallback in found}

    def can_count(self, name: str) -> bool:
        """Whether a player's wins of it, as far as its limit, depend on no other limit of theirs."""
        return not (self.behind([name]) - {name}) & self.personal

    def is_free(self, names: Iterable[str]) -> bool:
        """Whether they come from draws that a chain follows, and not from offers."""
        return not (self.buys_chances or self.behind(names) & (self.lost | self.sold))

    def is_steady(self, names: Iterable[str]) -> bool:
        """Whether no stock has a say in them."""
        return not self.behind(names) & (self.stocked | self.estimated)

    def most_takings(self, n: int) -> int | None:
        """Of an offer by one player, under its own limit and that of its prize."""
        offer = self.plan.offers[n]
        prize = sure_prize(offer)
        limits = [offer.get("limit"), self.prizes[prize].per_player if prize else None]
        return min(filter(None, limits), default=None)

    def stands_alone(self, n: int) -> bool:
        """Whether nothing that a player wins elsewhere can keep them from an offer."""
        return not self._picked([self.plan.offers[n]["draw"]]) & self.personal or self.is_only_source(n)

    def is_only_source(self, n: int) -> bool:
        """Whether an offer promises a prize that nothing else gives in play."""
        prize = sure_prize(self.plan.offers[n])
        others = self._picked(each["draw"] for m, each in enumerate(self.plan.offers) if m != n)
        return prize is not None and prize not in self.drawn | others

    def sets(self) -> list[tuple[Counter[str], int | None]]:
        """Each price's cards, largest first, with the offer that has first call on them. Then all cards."""
        found: list[tuple[Counter[str], int | None]] = []
        prices = [Counter(offer["price"]["cards"]) for offer in self.plan.offers]
        for n, cards in sorted(enumerate(prices), key=lambda each: -each[1].total()):
            if cards and all(cards != other for other, _ in found):
                found.append((cards, None if any(cards & other for other, _ in found) else n))
        album = Counter(name for name, prize in self.prizes.items() if prize.card)
        if len(album) > 1 and all(album != cards for cards, _ in found):
            found.append((album, None))
        return [(cards, n) for cards, n in found if n is not None or len(cards) > 1]

    def savings(self) -> tuple[int, Savings] | None:
        """Where points buy one thing only, a player's takings follow from the points that they earn."""
        priced = [
            n for n, each in enumerate(self.offers) if each["price"]["points"] or not each["price"]["cards"]
        ]
        worth = {name: prize.points for name, prize in self.prizes.items() if prize.points}
        if len(priced) != 1 or any(offer.get("points") for offer in self.offers):
            return None
        price = self.offers[priced[0]]["price"]
        is_plain = price["points"] and not price["cards"] and self.stands_alone(priced[0])
        if not (is_plain and self.is_free(worth)) or self.behind(worth) & self.personal:
            return None
        unit = gcd(price["points"], *worth.values(), *(grant.get("points", 0) for grant in self.grants))
        return priced[0], Savings(worth, unit, price["points"], self.most_takings(priced[0]))

    def _picked(self, draws: Iterable[list[Share] | str]) -> set[str]:
        return {name for draw in draws for name in prizes_of(draw, self.named)}

    def _moments(self, draw: list[Share] | str) -> list[str]:
        shares = self.named[draw]["odds"] if isinstance(draw, str) else draw
        return [share["prize"] for share in shares if share.get("moments")]

    def _can_fail(self, draw: str, limited: set[str]) -> bool:
        """Whether these limits can turn one of its picks into a miss."""
        always = self.prizes.keys() - self.stocked - self.personal
        picks = [name for name in self._picked([draw]) - always if name not in self._moments(draw)]
        instead = {name: self.fallbacks.get(name) for name in picks}
        return any({name, other} & limited for name, other in instead.items() if other not in always)
