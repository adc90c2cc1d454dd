"""How many ways through a quiz lead to each result, counted by merging those with equal scores."""

import json
from bisect import bisect
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from itertools import accumulate
from random import Random
from typing import NamedTuple

from funfair.pages.quiz.rules import RIGHT, Option, Quiz, leaders

Totals = dict[str | None, dict[int, int]]
"""By the list that applies, if any, then by packed scores: a number of paths."""


class Way(NamedTuple):
    """An option, with the pages that ask nothing skipped."""

    scores: int
    results: str | None
    question: str | None
    shows_result: bool


@dataclass
class Outcomes:
    wins: Counter[str] = field(default_factory=Counter)
    ties: Counter[str] = field(default_factory=Counter)  # of the wins, those owed to being listed earlier
    no_result: int = 0


class Paths:
    """The quiz must have no cycle through a question."""

    def __init__(self, quiz: Quiz, result_pages: Collection[str]) -> None:
        self.quiz = quiz
        self._result_pages = result_pages
        asked = {page: step["options"] for page, step in quiz["steps"].items() if step["options"]}
        self._lay_out([option for options in asked.values() for option in options])
        self.ways = {page: [self._way(option) for option in options] for page, options in asked.items()}
        self.follows = {
            page: [way.question for way in ways if way.question] for page, ways in self.ways.items()
        }
        self.last_first = list(TopologicalSorter(self.follows).static_order())
        self._onward: dict[str | None, int] = {None: 1}
        for page in self.last_first:
            self._onward[page] = sum(self._onward[way.question] for way in self.ways[page])
        self.total = self._onward[quiz["start"]]

    def count(self, limit: int) -> Outcomes | None:
        """None if it takes over `limit` steps. A step is about one addition, so no clock is read."""
        lists = self.quiz["lists"].values()
        to_add = 1 + self._bits // 256
        to_judge = 10 + 2 * len(self._fields)
        to_judge += max((sum(3 + len(each["traits"]) for each in results) for results in lists), default=0)
        waiting: dict[str | None, Totals] = {self.quiz["start"]: {self.quiz["first_list"]: {0: 1}}}
        no_result = 0
        for page in reversed(self.last_first):
            totals = waiting.pop(page)
            for way, alike in Counter(self.ways[page]).items():
                if not (way.question or way.shows_result):
                    no_result += alike * sum(sum(each.values()) for each in totals.values())
                    continue
                merged = waiting.setdefault(way.question, {})
                for name, before in totals.items():
                    limit -= len(before) * to_add
                    after, added = merged.setdefault(way.results or name, {}), way.scores
                    for scores, paths in before.items():
                        scores += added
                        after[scores] = after.get(scores, 0) + paths * alike
                # Giving up as soon as there are too many totals to judge also bounds the memory.
                if sum(map(len, merged.values())) * to_judge > limit:
                    return None
        finished = waiting.get(None, {})
        if sum(map(len, finished.values())) * to_judge > limit:
            return None
        return self._judge(finished, no_result)

    def sample(self, size: int) -> Outcomes:
        """Numbers the paths and draws numbers, so that each is as likely as another, whatever its length."""
        random = Random(json.dumps(self.quiz))
        firsts = {
            page: [0, *accumulate(self._onward[way.question] for way in ways)]
            for page, ways in self.ways.items()
        }
        finished: Totals = {}
        for _ in range(size):
            number = random.randrange(self.total)
            page: str | None = self.quiz["start"]
            name, scores, shows_result = self.quiz["first_list"], 0, False
            while page is not None:
                index = bisect(firsts[page], number) - 1
                number -= firsts[page][index]
                added, picked, page, shows_result = self.ways[page][index]
                scores += added
                name = picked or name
            finished.setdefault(name if shows_result else None, Counter())[scores] += 1
        return self._judge(finished, 0)

    def _judge(self, finished: Totals, no_result: int) -> Outcomes:
        outcomes = Outcomes(no_result=no_result)
        for name, totals in finished.items():
            if name is None:
                outcomes.no_result += sum(totals.values())
                continue
            for scores, paths in totals.items():
                winner, *tied = leaders(self.quiz["lists"][name], self._unpack(scores))
                outcomes.wins[winner] += paths
                if tied:
                    outcomes.ties[winner] += paths
        return outcomes

    def _lay_out(self, options: list[Option]) -> None:
        """Gives each trait that matters some bits of one integer, so that one addition scores an option."""
        results = [result for results in self.quiz["lists"].values() for result in results]
        used = {trait for result in results for trait in result["traits"]}
        if any(result["min_score"] is not None for result in results):
            used.add(RIGHT)
        reach: Counter[str] = Counter()
        for option in options:
            reach.update({trait: abs(weight) for trait, weight in option["scores"].items() if trait in used})
        self._fields: dict[str, tuple[int, int, int]] = {}
        self._bits = self._bias = 0
        for trait, most in reach.items():
            width = (2 * most).bit_length()
            self._fields[trait] = self._bits, (1 << width) - 1, most
            # Added before unpacking, so that a negative score borrows nothing from its neighbour.
            self._bias += most << self._bits
            self._bits += width

    def _unpack(self, scores: int) -> dict[str, int]:
        scores += self._bias
        return {trait: (scores >> at & mask) - most for trait, (at, mask, most) in self._fields.items()}

    def _way(self, option: Option) -> Way:
        fields, steps = self._fields, self.quiz["steps"]
        scores = sum(weight << fields[name][0] for name, weight in option["scores"].items() if name in fields)
        page, passed = option["next"], set()
        while page is not None and page not in passed:
            if steps[page]["options"]:
                return Way(scores, option["results"], page, False)
            passed.add(page)
            page = steps[page]["next"]
        return Way(scores, option["results"], None, not passed.isdisjoint(self._result_pages))
