"""A question's place in its quiz."""

from funfair.kit.model import Campaign, width_in_ems
from funfair.kit.plan import PageAssets, Plan, Site
from funfair.pages.quiz.paths import Paths
from funfair.pages.quiz.question.model import QuestionPage
from funfair.pages.quiz.steps import option_keys, quiz


def plan(page: QuestionPage, site: Site, assets: PageAssets) -> Plan:
    all_numbers, all_after = site.once(_places)
    numbers, after = all_numbers.get(page.id, {1}), all_after.get(page.id, 0)
    return Plan(
        values={"number": min(numbers), "total": min(numbers) + after, "scale": _scale(page.text)},
        data={
            "keys": option_keys(page),
            "exits": page.exits(site.campaign.after(page)),
            "after": after,
            "branching": len(numbers) > 1,
        },
    )


def _places(campaign: Campaign) -> tuple[dict[str, set[int]], dict[str, int]]:
    """By question: its number on each way there, and the most questions that can follow it."""
    paths = Paths(quiz(campaign), ())
    numbers = {paths.quiz["start"]: {1}}
    for page in reversed(paths.last_first):
        for other in paths.follows[page]:
            numbers.setdefault(other, set()).update(number + 1 for number in numbers[page])
    after: dict[str, int] = {}
    for page in paths.last_first:
        after[page] = max((after[other] + 1 for other in paths.follows[page]), default=0)
    return numbers, after


def _scale(text: str) -> float:
    """The font size, as a share of the column, for a sentence of two to four lines."""
    return round(max(0.058, min(0.092, 2.3 / max(1.0, width_in_ems(text)))), 3)
