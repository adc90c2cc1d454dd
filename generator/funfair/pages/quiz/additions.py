"""The quiz's keys at the top of campaign.yaml, and its kind of task."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import Field

from funfair.campaign.flow import MAX_ALIKE
from funfair.campaign.schema import found_by
from funfair.campaign.tasks import Task
from funfair.kit.model import Campaign, Finding, Findings, Keys
from funfair.pages.quiz import flow_checks, score_checks
from funfair.pages.quiz.results import Result, Results
from funfair.pages.quiz.steps import first_question, result_pages

ART = Path(__file__).parent / "art"
CHECKS = (
    flow_checks.cycles,
    flow_checks.early_results,
    flow_checks.pages_outside,
    flow_checks.dead_ends,
    score_checks.repeated_ids,
    score_checks.mixed_lists,
    score_checks.unshown_results,
    score_checks.unused_traits,
    score_checks.ungiven_traits,
    score_checks.impossible_results,
)


class QuizCampaign(Campaign):
    results: Results = Field(default_factory=dict)
    """A quiz's results, in named lists."""

    def placed_results(self) -> Iterator[tuple[Keys, Result]]:
        for name, results in self.results.items():
            yield from ((("results", name, index), result) for index, result in enumerate(results))

    @property
    def all_results(self) -> list[Result]:
        return [result for _, result in self.placed_results()]

    @property
    def result_titles(self) -> dict[str, str]:
        return super().result_titles | {result.id: result.title for result in self.all_results}

    @property
    def hero(self) -> str | Path:
        return ART / "hero.svg" if self.results else super().hero

    def check_quiz(self, campaign: Campaign) -> Findings:
        return found_by(CHECKS, self, most=MAX_ALIKE)


class QuizTask(Task):
    added_type = "quiz"

    @property
    def icon(self) -> str | Path:
        return ART / "task.svg" if self.type == "quiz" else super().icon

    def opens(self, campaign: Campaign) -> str | None:
        return first_question(campaign) if self.type == "quiz" else super().opens(campaign)

    def check_quiz(self, campaign: Campaign) -> Findings:
        if self.type == "quiz" and not result_pages(campaign):
            yield Finding(("type",), "There is no quiz to finish.", "Add questions and a result page.")
