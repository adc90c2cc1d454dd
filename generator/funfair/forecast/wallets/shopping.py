"""How a player who spends chooses among the offers."""

from collections import Counter
from random import Random

from funfair.forecast.wallets.plan import Plan, Today
from funfair.forecast.wallets.referee import Person, Referee
from funfair.rules import offers


class Shopping:
    """Offers are known by their place in the plan's list."""

    def __init__(self, plan: Plan, referee: Referee, luck: Random) -> None:
        self.offers, self.referee, self.luck = plan.offers, referee, luck
        self.saves_for = plan.audience.saves_for
        self.promised = [offers.sure_prize(offer) for offer in self.offers]
        self.needs = [Counter(offer["price"]["cards"]) for offer in self.offers]
        every = range(len(self.offers))
        self.for_cards = sorted((n for n in every if self.needs[n]), key=lambda n: -self.needs[n].total())
        self.for_points = sorted((n for n in every if not self.needs[n]), key=self._points)
        self.last_days = {n: day.number for day in plan.days for n in day.offers}

    def next_offer(self, person: Person, day: Today, refused: set[int]) -> int | None:
        """Cards go first, to the largest set. A smaller offer gets only those that a larger can spare."""
        kept: Counter[str] = Counter()
        for n in self.for_cards:
            if self._is_wanted(n, person, day, refused):
                if self._can_take(n, person, day, kept):
                    return n
                if not day.is_last:
                    kept |= self.needs[n]
        wanted = [n for n in self.for_points if self._is_wanted(n, person, day, refused)]
        if day.is_last:
            wanted = [n for n in wanted if self._can_take(n, person, day)]
        if not wanted:
            return None
        if self.saves_for != "any":
            person.goal = wanted[0 if self.saves_for == "cheapest" else -1]
        elif person.goal not in wanted:
            person.goal = self.luck.choice(wanted)
        assert person.goal is not None
        return person.goal if self._can_take(person.goal, person, day) else None

    def missed(self, person: Person, day: Today) -> list[int]:
        """Those that they could pay for, but whose prize has run out in the panel."""
        return [
            n
            for n, prize in enumerate(self.promised)
            if prize and self.referee.room[prize] < 1
            if self._is_allowed(n, person) and self._can_take(n, person, day)
        ]

    def _points(self, n: int) -> int:
        return self.offers[n]["price"]["points"]

    def _is_allowed(self, n: int, person: Person) -> bool:
        prize = self.promised[n]
        is_used_up = offers.is_used_up(self.offers[n], person.player["purse"].get("got", {}))
        return not (is_used_up or (prize and self.referee.is_barred(prize, person)))

    def _is_wanted(self, n: int, person: Person, day: Today, refused: set[int]) -> bool:
        prize = self.promised[n]
        is_gone = n in refused or (prize is not None and self.referee.room[prize] < 1)
        return not is_gone and self.last_days.get(n, -1) >= day.number and self._is_allowed(n, person)

    def _can_take(self, n: int, person: Person, day: Today, kept: Counter[str] | None = None) -> bool:
        purse = person.player["purse"]
        cards = Counter(purse.get("cards", {})) - kept if kept else purse.get("cards", {})
        short = offers.lacking(self.offers[n]["price"], purse.get("points", 0), cards)
        return n in day.offers and not (short["points"] or short["cards"])
