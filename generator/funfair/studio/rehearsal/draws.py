"""The tickets, and the run of misses, that make a step's draws end as wished."""

from typing import Literal, NamedTuple

from funfair.campaign import terms
from funfair.campaign.model import Campaign
from funfair.rules.draws import CERTAIN, Share, odds_at

Draw = list[Share] | str
Rule = Literal["sure", "moment"]


class Forced(NamedTuple):
    tickets: list[int]
    misses: dict[str, tuple[int, int]]  # by named draw, the fewest and the most that the player may have


class Draws:
    """A campaign's, as they stand at one time."""

    def __init__(self, campaign: Campaign, now: int) -> None:
        self._named, self._zone = terms.named_draws(campaign), terms.offset_changes(campaign.timezone)
        self._now = now

    def forced(self, draws: list[Draw], prize: str | None, rule: Rule | None) -> Forced | None:
        """The first that can give the prize does, and the others miss if they can."""
        tickets = [_ticket(self._shares(draw), None) for draw in draws]
        sure = {draw: self._named[draw]["sure"] for draw in draws if isinstance(draw, str)}
        misses = {name: (0, each["after"] - 1) for name, each in sure.items() if each}
        if prize is None:
            return None if None in tickets else Forced([ticket or 0 for ticket in tickets], misses)
        at = next((at for at, draw in enumerate(draws) if self._gives(draw, prize, rule)), None)
        if at is None:
            return None
        if rule is None:
            tickets[at] = _ticket(self._shares(draws[at]), prize)
        else:
            del tickets[at]
        if rule == "sure":
            after = misses[str(draws[at])][1] + 1
            misses[str(draws[at])] = after, after
        return Forced([ticket or 0 for ticket in tickets], misses)

    def _shares(self, draw: Draw) -> list[Share]:
        return odds_at(self._named[draw], self._zone, self._now) if isinstance(draw, str) else draw

    def _gives(self, draw: Draw, prize: str, rule: Rule | None) -> bool:
        if rule == "sure":
            sure = self._named[draw]["sure"] if isinstance(draw, str) else None
            return sure is not None and sure["prize"] == prize
        if rule == "moment":
            return any(share["prize"] == prize and share.get("moments") for share in self._shares(draw))
        return _ticket(self._shares(draw), prize) is not None


def ways_to_win(draw: Draw, campaign: Campaign) -> list[tuple[str | None, Rule | None]]:
    """At any time: each prize with the rule that gives it, which is None for its odds. None is no prize."""
    named = campaign.draws[draw] if isinstance(draw, str) else None
    tables = named.tables() if named else [draw] if isinstance(draw, list) else []
    found: list[tuple[str | None, Rule | None]] = []
    for table in tables:
        found += [(share["prize"], None) for share in table if share["odds"]]
        found += [(share["prize"], "moment") for share in table if share.get("moments")]
        found += [] if _ticket(table, None) is None else [(None, None)]
    return [*found, (named.sure.prize, "sure")] if named and named.sure else found


def _ticket(draw: list[Share], prize: str | None) -> int | None:
    ticket = 0
    for share in draw:
        if share["prize"] == prize and share["odds"]:
            return ticket
        ticket += share["odds"]
    return ticket if prize is None and ticket < CERTAIN else None
