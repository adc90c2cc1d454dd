"""A panel of simulated players with wallets, who play one grant at a time."""

from bisect import bisect
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from funfair.errors import JobError
from funfair.forecast.games import Floats, GameArrays, odds_by_prize
from funfair.forecast.panel import MAX_A_DAY, check_turns, way_edges
from funfair.forecast.wallets.plan import Plan, Today
from funfair.forecast.wallets.referee import Notes, Person, Referee
from funfair.forecast.wallets.shopping import Shopping
from funfair.rules import turns, wallet
from funfair.rules.grants import Grant


@dataclass(frozen=True)
class Played:
    """One day. The tables have a row for each player, and a column for each prize or each offer."""

    drawn: Floats
    odds: Floats
    """The sum of the odds that they faced outside offers, which tells of a rare prize if nobody drew it."""
    bought: Floats
    """The same, in offers of a draw."""
    asked: Floats
    """By prize, the average player's claims that only stock could refuse."""
    taken: Floats
    """By offer, with those that they came too late for: other crowds may still have stock."""
    missed: Floats
    """Those of them that they came too late for."""
    again: Floats
    """Those of them that were not the player's first of that offer."""
    tries: dict[str, list[tuple[int, int]]]
    ways: list[Floats]
    """For each game, how often the average player took each of its ways."""


class Panel:
    def __init__(self, plan: Plan, games: list[GameArrays], size: int, seed: int) -> None:
        self.plan, self.games, self.size, self.luck = plan, games, size, Random(seed)
        self.referee = Referee(plan, self.luck)
        self.shopping = Shopping(plan, self.referee, self.luck)
        self.columns = {name: column for column, name in enumerate(plan.campaign.prizes)}
        self.edges = [way_edges(game).tolist() for game in games]
        self.ends = [game.end.tolist() for game in games]
        self.grants = [[_giving(way.grants) for way in game.found.all_ways] for game in games]
        # Spread evenly, so that the panel has the audience's shares and not a sample of them.
        even = [(row + 0.5) / size for row in range(size)]
        kinds, spenders = self.luck.sample(even, size), self.luck.sample(even, size)
        bounds = np.cumsum(list(plan.kinds.values())).tolist()
        self.people = [
            Person(row, list(plan.kinds)[bisect(bounds, kind)], at < plan.audience.spends, [0] * len(games))
            for row, (kind, at) in enumerate(zip(kinds, spenders, strict=True))
        ]
        self.turns = [0] * size
        self.spent = np.zeros(size)

    def play(self, day: Today, room: Floats, due: Mapping[str, float]) -> Played:
        """`room` is the stock for the panel, and `due` the moments that fall to it."""
        referee, size = self.referee, self.size
        referee.notes, referee.room = Notes(), dict(zip(self.columns, room.tolist(), strict=True))
        referee.due.clear()
        present = self.people[: self.coming(day)]
        self.luck.shuffle(present)
        moments: dict[int, list[str]] = {}
        for prize, count in due.items() if present else ():
            for person in self.luck.choices(present, k=int(min(count, size * 100) + self.luck.random())):
                moments.setdefault(person.row, []).append(prize)
        self._ways = [[0] * len(ends) for ends in self.ends]
        self._taken, self._missed, self._again = np.zeros((3, size, len(self.plan.offers)))
        for person in present:
            referee.due.update(moments.get(person.row, ()))
            self._visit(person, day)
        notes, tables = referee.notes, odds_by_prize(referee.tables, self.plan.campaign)
        numbers = {number: number for number in range(len(tables))}
        return Played(
            self._table(notes.picked, self.columns),
            self._table(notes.faced, numbers) @ tables + self._table(notes.owed, self.columns),
            self._table(notes.bought, numbers) @ tables,
            np.array([notes.asked[name] / size for name in self.columns]),
            self._taken,
            self._missed,
            self._again,
            notes.tries,
            [np.array(ways) / size for ways in self._ways],
        )

    def coming(self, day: Today) -> int:
        """They are the first so many."""
        return int(day.present * self.size + 0.5)

    def plays(self) -> Floats:
        return np.array([person.player["purse"]["plays"] for person in self.people], dtype=float)

    def points(self) -> Floats:
        return np.array([person.player["purse"].get("points", 0) for person in self.people], dtype=float)

    def from_prizes(self, worth: Mapping[str, int]) -> float:
        """The points that the average player was given as prizes."""
        had = [person.player["purse"].get("got", {}) for person in self.people]
        return sum(worth.get(name, 0) * times for got in had for name, times in got.items()) / self.size

    def have_had(self, cards: Mapping[str, int]) -> Floats:
        """A 1 for each player who has been given all of them, even if some were spent since."""
        had = [person.player["purse"].get("got", {}) for person in self.people]
        return np.array([all(got.get(card, 0) >= n for card, n in cards.items()) for got in had], dtype=float)

    def _visit(self, person: Person, day: Today) -> None:
        given = day.limits.chances
        for earning in day.earnings:
            counts = earning.counts[person.kind]
            times = len(counts) - 1 if counts[-1] == 1 else self.luck.choices(range(len(counts)), counts)[0]
            given += times * earning.grant.get("chances", 0)
            for _ in range(times):
                self.referee.give(earning.grant, person, earning.hours)
        used = self._play(person, day, 0, given)
        if person.spends and day.offers:
            self._shop(person, day, used, given)

    def _play(self, person: Person, day: Today, used: int, given: int) -> int:
        """Until no chance is left. Gives the chances used today."""
        if not day.games:
            return used
        referee, rules, random, choice = self.referee, self.plan.rules, self.luck.random, list(day.games)
        now = day.games[choice[0]].at(0)
        while wallet.left(rules, person.player["purse"], now):
            used, self.turns[person.row] = used + 1, self.turns[person.row] + 1
            check_turns(used, self.turns[person.row], given, rules["total"] or np.inf)
            purse = wallet.spend(rules, person.player["purse"], now)
            person.player["purse"] = purse
            if random() >= self.plan.audience.uses:
                purse["plays"] -= 1
                continue
            index = choice[int(random() * len(choice))]
            way = bisect(self.edges[index], person.positions[index] + random())
            person.positions[index] = self.ends[index][way]
            self._ways[index][way] += 1
            step: turns.Step = {"grants": self.grants[index][way]}
            step, person.player = turns.with_milestone(step, person.player, referee.occasion)
            for grant in step["grants"]:
                referee.give(grant, person, day.games[index])
        return used

    def _shop(self, person: Person, day: Today, used: int, given: int) -> None:
        for n in self.shopping.missed(person, day):
            self.referee.notes.picked[person.row, self.shopping.promised[n] or ""] += 1
            self._missed[person.row, n] += 1
            self._note(n, person, 0)
        refused: set[int] = set()
        for _ in range(MAX_A_DAY):
            if (chosen := self.shopping.next_offer(person, day, refused)) is None:
                return
            offer, person.goal = self.plan.offers[chosen], None if chosen == person.goal else person.goal
            if not self.referee.sell(offer, person, day.offers[chosen]):
                refused.add(chosen)
                continue
            self._note(chosen, person, 1)
            self.spent[person.row] += offer["price"]["points"]
            used = self._play(person, day, used, given)
        raise JobError(
            f"A player can take over {MAX_A_DAY:,} offers in a day, so there is no telling the cost. "
            'Raise their prices above what they give, or give them a "limit".'
        )

    def _note(self, n: int, person: Person, just_now: int) -> None:
        self._taken[person.row, n] += 1
        got = person.player["purse"].get("got", {})
        self._again[person.row, n] += got.get(self.plan.offers[n]["id"], 0) > just_now

    def _table(self, counts: Counter[tuple[int, Any]], columns: Mapping[Any, int]) -> Floats:
        table = np.zeros((self.size, len(columns)))
        for (row, key), count in counts.items():
            table[row, columns[key]] = count
        return table


def _giving(grants: list[Grant]) -> list[Grant]:
    return [grant for grant in grants if grant.get("draw") or grant.get("chances") or grant.get("points")]
