"""The most points and cards that one player can ever get. It errs high, so that no warning is false."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from math import ceil, inf, log

from funfair.campaign import long_run, odds
from funfair.campaign.draws import winnable
from funfair.campaign.tasks import task_rewards
from funfair.campaign.terms import terms
from funfair.kit.model import Campaign
from funfair.rules.grants import Grant
from funfair.rules.turns import Reward, grant_of
from funfair.rules.zones import day_of

# The best run of plays is worked out for this many, and a longer one is taken as several such runs.
LONGEST_RUN = 24
# Extra chances can follow each other for ever, so runs of them that are rarer than this are left out.
RAREST = 1e-6
# Offers that still pay for more of each other after this many turns are taken to do so without end.
PATIENCE = 8


class Worth:
    """What is being counted: points that are given in place, and prizes, each at some value."""

    def __init__(self, campaign: Campaign, points: int, prizes: dict[str, int]) -> None:
        self.points, self.prizes = points, prizes
        self._campaign = campaign
        self._draws: dict[str, int] = {}
        self._runs: dict[str, list[float]] = {}

    def of(self, grant: Grant) -> int:
        draw = grant.get("draw") or []
        if (key := repr(draw)) not in self._draws:
            values = (self.prizes.get(name, 0) for name in winnable(draw, self._campaign))
            self._draws[key] = max(values, default=0)
        return self._draws[key] + self.points * grant.get("points", 0)

    def of_runs(self, game: odds.Odds) -> list[float]:
        """The most that 0, 1, 2... plays in a row can give, from any position."""
        page = game.game["page"]
        if page not in self._runs:
            self._runs[page] = self._counted_runs(game) if game.is_complete else self._unknown_runs(game)
        return self._runs[page]

    def _counted_runs(self, game: odds.Odds) -> list[float]:
        moves = {
            at: [(sum(map(self.of, way.grants)), way.position) for way in ways]
            for at, ways in game.ways.items()
        }
        if not any(value for ways in moves.values() for value, _ in ways):
            return [0, 0]
        best, runs = dict.fromkeys(moves, 0), [0.0]
        for _ in range(LONGEST_RUN):
            best = {at: max(value + best[to] for value, to in ways) for at, ways in moves.items()}
            runs.append(max(best.values()))
        return runs

    def _unknown_runs(self, game: odds.Odds) -> list[float]:
        """A sample or a bot may have missed the best outcome."""
        grants: list[Grant] = [{"draw": draw} for draw in game.draws]
        grants += [grant for way in game.all_ways for grant in way.grants]
        may_give = any(map(self.of, grants)) or any(map(game.names, self.prizes))
        return [0, inf if may_give or (self.points and "points" in json.dumps(game.game["setup"])) else 0]


class Supply:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._games = [odds.of(page, campaign) for page in campaign.pages if page.is_game]
        self._days = _days(campaign)
        self._luck = [_extra_chances(game) for game in self._games if game.gives_chances]
        self._worths: dict[str, Worth] = {}
        self._known: dict[str, float] = {}
        rewards = [reward for page in campaign.pages for reward in page.rewards()]
        self._offers = [reward for reward in rewards if "price" in reward]
        self._taken: list[float] = [0] * len(self._offers)
        self._free: list[tuple[Grant, float]] = [
            (grant_of(each), 1) for each in rewards if "price" not in each
        ]
        for task, reward in zip(campaign.tasks.values(), task_rewards(campaign), strict=True):
            most = min(task.most or inf, self._days if task.type == "check_in" else inf)
            self._free.append((grant_of(reward), most))
        self._settle()

    def points(self) -> float:
        return self._most(
            1, {name: prize.points for name, prize in self._campaign.prizes.items() if prize.points}
        )

    def cards(self, names: Iterable[str]) -> float:
        return self._most(0, dict.fromkeys(names, 1))

    def _settle(self) -> None:
        """What an offer gives can pay for another. Each is counted as if the player spent on nothing else."""
        for turn in count():
            taken = list(map(max, self._taken, map(self._times, self._offers)))
            if taken == self._taken:
                return
            self._taken = [
                now if now == before or turn < PATIENCE else offer.get("limit") or inf
                for offer, before, now in zip(self._offers, self._taken, taken, strict=True)
            ]
            self._known.clear()

    def _times(self, offer: Reward) -> float:
        price = offer["price"]
        needs = [(self.cards([card]), number) for card, number in Counter(price["cards"]).items()]
        needs += [(self.cards(price["cards"]), len(price["cards"]))] if price["cards"] else []
        needs += [(self.points(), price["points"])] if price["points"] else []
        return min([offer.get("limit") or inf, *(inf if has == inf else has // each for has, each in needs)])

    def _most(self, points: int, prizes: dict[str, int]) -> float:
        """Also by the prizes' own limits."""
        caps = {name: cap for name in prizes if (cap := self._cap(name)) < inf}
        unlimited = {name: value for name, value in prizes.items() if name not in caps}
        within_limits = self._given(points, unlimited) + sum(
            prizes[name] * min(cap, self._given(0, {name: 1})) for name, cap in caps.items()
        )
        return min(self._given(points, prizes), within_limits)

    def _cap(self, name: str) -> float:
        prize = self._campaign.prizes[name]
        caps = prize.per_player, prize.stock, prize.per_day and prize.per_day * self._days
        return min((each for each in caps if each is not None), default=inf)

    def _given(self, points: int, prizes: dict[str, int]) -> float:
        key = repr((points, sorted(prizes.items())))
        if key not in self._known:
            worth, plays = self._worths.setdefault(key, Worth(self._campaign, points, prizes)), self._plays()
            reached = [
                (each.for_rules(), 1.0) for play, each in self._campaign.milestones.items() if play <= plays
            ]
            in_games = _in_games([worth.of_runs(game) for game in self._games], plays)
            others = sum(_product(worth.of(grant), times) for grant, times in [*self._grants(), *reached])
            self._known[key] = in_games + others
        return self._known[key]

    def _grants(self) -> list[tuple[Grant, float]]:
        return [*self._free, *zip(map(grant_of, self._offers), self._taken, strict=True)]

    def _plays(self) -> float:
        if "plays" not in self._known:
            chances, milestones = self._campaign.chances, self._campaign.milestones.values()
            given = _product(chances.per_day, self._days)
            given += sum(_product(grant.get("chances", 0), times) for grant, times in self._grants())
            given += sum(each.chances for each in milestones) if given else 0
            plays = max((_with_luck(given, *each) for each in self._luck), default=given)
            self._known["plays"] = min(plays, chances.total or inf) if self._games else 0
        return self._known["plays"]


def _product(each: float, times: float) -> float:
    return each * times if each and times else 0


def _days(campaign: Campaign) -> float:
    found = terms(campaign)
    if found["starts"] is None or found["ends"] is None:
        return inf
    return day_of(found["zone"], found["ends"] - 1) - day_of(found["zone"], found["starts"]) + 1


def _extra_chances(game: odds.Odds) -> tuple[float, int]:
    """Those that a play wins back: on average, and at most."""
    usual = max(long_run.extra_per_play(game.ways, spread) for spread in long_run.circuits(game.ways))
    return usual, max(way.chances for way in game.all_ways)


def _with_luck(chances: float, usual: float, most: int) -> float:
    if not chances:
        return 0
    if usual >= 1 or chances == inf:
        return inf
    lucky_run = most * ceil(log(RAREST) / log(max(usual, 0.1)))
    return ceil((chances + lucky_run) / (1 - usual) ** 2)


def _in_games(runs: Sequence[list[float]], plays: float) -> float:
    """The games share the plays, so together they give no more than the best single play each time."""
    best_play = max((each[1] for each in runs), default=0)
    return min(_product(best_play, plays), sum(_in_game(each, plays) for each in runs))


def _in_game(runs: list[float], plays: float) -> float:
    if plays == inf:
        return _product(runs[1], inf)
    whole, rest = divmod(int(plays), len(runs) - 1)
    return _product(runs[-1], whole) + runs[rest]
