"""How often a quiz gives each result."""

from dataclasses import dataclass
from math import sqrt
from typing import Any

from funfair.campaign.model import Campaign
from funfair.pages.quiz.paths import Outcomes, Paths
from funfair.pages.quiz.steps import quiz, result_pages

MAX_STEPS = 30_000_000
SAMPLE = 40_000
Z_95 = 1.96


@dataclass(frozen=True)
class QuizForecast:
    paths: int
    lists: dict[str, list[str]]
    outcomes: Outcomes
    sample: int | None
    """How many paths the outcomes are of, if not of all."""

    @property
    def margin(self) -> float:
        """Of a share, at 95% confidence. It is this wide for a share of a half, and narrower for others."""
        return Z_95 * sqrt(0.25 / self.sample) if self.sample else 0

    def share(self, counted: int) -> float:
        return counted / (self.sample or self.paths)

    def scaled(self, counted: int) -> int:
        """As a number of all paths. In integers, since a long quiz has more than a float can hold."""
        return counted * self.paths // (self.sample or self.paths)

    def as_json(self) -> dict[str, Any]:
        wins, ties = self.outcomes.wins, self.outcomes.ties
        found: dict[str, Any] = {"paths": self.paths, "exact": self.sample is None}
        if self.sample:
            found |= {"sample": self.sample, "margin": round(self.margin, 6)}
        if self.lists:
            found["ties"] = self.scaled(ties.total())
            if self.outcomes.no_result:
                found["no_result"] = self._part(self.outcomes.no_result)
            found["results"] = {
                result: self._part(wins[result]) | {"ties": self.scaled(ties[result])}
                for results in self.lists.values()
                for result in results
            }
        return found

    def _part(self, counted: int) -> dict[str, float]:
        return {"paths": self.scaled(counted), "share": self.share(counted)}


def forecast_quiz(campaign: Campaign, steps: int | None = None, sample: int = SAMPLE) -> QuizForecast:
    paths = Paths(quiz(campaign), result_pages(campaign))
    lists = {name: [result["id"] for result in results] for name, results in paths.quiz["lists"].items()}
    if outcomes := paths.count(steps or MAX_STEPS):
        return QuizForecast(paths.total, lists, outcomes, None)
    return QuizForecast(paths.total, lists, paths.sample(sample), sample)
