"""The most points and cards that one player can ever get. It errs high, so that no warning is false."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from math import ceil, inf, log
from typing import NamedTuple

from funfair.campaign import long_run, odds
from funfair.campaign.draws import winnable
from funfair.campaign.leaderboards import boards_of
from funfair.campaign.openings import open_days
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


class Source(NamedTuple):
    """A grant, by all that it might give."""

    points: int
    prizes: frozenset[str]
    chances: int


class Worth(NamedTuple):
    """What is being counted: points that are given in place, and prizes, each at some value."""

    points: int
    prizes: tuple[tuple[str, int], ...]

    def of(self, source: Source) -> int:
        best = max([value for name, value in self.prizes if name in source.prizes], default=0)
        return best + self.points * source.points


def _source(grant: Grant, campaign: Campaign) -> Source:
    prizes = frozenset(winnable(grant.get("draw") or [], campaign))
    return Source(grant.get("points", 0), prizes, grant.get("chances", 0))


class Runs:
    """The most that 0, 1, 2... plays of a game in a row can give, from any position."""

    def __init__(self, game: odds.Odds, campaign: Campaign) -> None:
        self._game = game
        grants = {repr(grant): grant for way in game.all_ways for grant in way.grants}
        grants |= {repr(draw): {"draw": draw} for draw in game.draws}
        self._sources = {key: _source(grant, campaign) for key, grant in grants.items()}
        self._moves = {
            at: {(tuple(map(repr, way.grants)), way.position) for way in ways}
            for at, ways in game.ways.items()
        }
        self._known: dict[Worth, list[float]] = {}

    def of(self, worth: Worth) -> list[float]:
        if worth not in self._known:
            values = {key: worth.of(source) for key, source in self._sources.items()}
            is_counted = self._game.is_complete
            self._known[worth] = self._counted(values) if is_counted else self._guessed(values, worth)
        return self._known[worth]

    def _counted(self, values: dict[str, int]) -> list[float]:
        if not any(values.values()):
            return [0, 0]
        moves = {
            at: [(sum(values[key] for key in keys), to) for keys, to in ways]
            for at, ways in self._moves.items()
        }
        best, runs = dict.fromkeys(moves, 0), [0.0]
        for _ in range(LONGEST_RUN):
            best = {at: max([value + best[to] for value, to in ways]) for at, ways in moves.items()}
            runs.append(max(best.values()))
        return runs

    def _guessed(self, values: dict[str, int], worth: Worth) -> list[float]:
        """A sample or a bot may have missed the best outcome."""
        is_named = any(self._game.names(name) for name, _ in worth.prizes)
        has_points = worth.points and "points" in json.dumps(self._game.game["setup"])
        return [0, inf if any(values.values()) or is_named or has_points else 0]


class Supply:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._days = campaign, _days(campaign)
        self._windows = campaign.windows()
        pages = [page for page in campaign.pages if page.is_game and self._open_days(page.id)]
        games = [odds.of(page, campaign) for page in pages]
        # A day's chances lapse if no game is open on it.
        self._game_days = [self._open_days(page.id) for page in pages]
        self._play_days = self._open_days(*(page.id for page in pages))
        self._games = [Runs(game, campaign) for game in games]
        self._luck = [_extra_chances(game) for game in games if game.gives_chances]
        self._milestones = {n: _source(each.for_rules(), campaign) for n, each in campaign.milestones.items()}
        rewards = [
            reward
            for page in campaign.pages
            for reward in page.rewards()
            if self._open_days(reward["id"] if reward["id"] in self._windows else page.id)
        ]
        self._offers = [reward for reward in rewards if "price" in reward]
        # How often each reward that costs nothing can be had, and each offer.
        self._free: list[float] = [1] * (len(rewards) - len(self._offers))
        self._free += [
            min(task.most or inf, self._days if task.type == "check_in" else inf)
            for task in campaign.tasks.values()
        ]
        # A player holds one rank in a period, but is counted as if they held them all.
        boards = boards_of(campaign).values() if campaign.backend else ()
        ranks = [(rank, board.periods(campaign)) for board in boards for rank in board.ranks.values()]
        self._free += [inf if periods is None else periods for _, periods in ranks]
        self._taken: list[float] = [0] * len(self._offers)
        in_order = [
            *(each for each in rewards if "price" not in each),
            *task_rewards(campaign),
            *(rank.as_reward("", "") for rank, _ in ranks),
            *self._offers,
        ]
        self._sources = [_source(grant_of(reward), campaign) for reward in in_order]
        self._settle()

    def points(self) -> float:
        prizes = self._campaign.prizes.items()
        return self._most(1, {name: prize.points for name, prize in prizes if prize.points})

    def cards(self, names: Iterable[str]) -> float:
        return self._most(0, dict.fromkeys(names, 1))

    def _open_days(self, *names: str) -> float:
        """Those on which any of these pages or rewards is open."""
        if not all(name in self._windows for name in names):
            return self._days
        listed = [window for name in names for window in self._windows[name]]
        return min(self._days, open_days(self._campaign, listed))

    def _settle(self) -> None:
        """What an offer gives can pay for another. Each is counted as if the player spent on nothing else.

        Once every offer is within reach, there is no more to learn.
        """
        for turn in count():
            self._known: dict[Worth, float] = {}
            self._had = [
                each for each in zip(self._sources, self._free + self._taken, strict=True) if each[1]
            ]
            self._plays = self._most_plays(self._play_days)
            taken = list(map(max, self._taken, map(self._times, self._offers)))
            if all(taken) or taken == self._taken:
                return
            self._taken = [
                now if now == before or turn < PATIENCE else offer.get("limit") or inf
                for offer, before, now in zip(self._offers, self._taken, taken, strict=True)
            ]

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
        worth = Worth(points, tuple(sorted(prizes.items())))
        if worth not in self._known:
            reached = [(source, 1.0) for play, source in self._milestones.items() if play <= self._plays]
            others = sum(_product(worth.of(source), times) for source, times in self._had + reached)
            runs, most = [game.of(worth) for game in self._games], map(self._most_plays, self._game_days)
            self._known[worth] = others + _in_games(runs, list(most), self._plays)
        return self._known[worth]

    def _most_plays(self, days: float) -> float:
        chances = self._campaign.chances
        given = _product(chances.per_day, days)
        given += sum(_product(source.chances, times) for source, times in self._had)
        given += sum(source.chances for source in self._milestones.values()) if given else 0
        plays = max((_with_luck(given, *each) for each in self._luck), default=given)
        return min(plays, chances.total or inf) if self._games else 0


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


def _in_games(runs: Sequence[list[float]], most: list[float], plays: float) -> float:
    """The games share the plays, so together they give no more than the best single play each time."""
    best_play = max((each[1] for each in runs), default=0)
    return min(_product(best_play, plays), sum(map(_in_game, runs, most)))


def _in_game(runs: list[float], plays: float) -> float:
    if plays == inf:
        return _product(runs[1], inf)
    whole, rest = divmod(int(plays), len(runs) - 1)
    return _product(runs[-1], whole) + runs[rest]
