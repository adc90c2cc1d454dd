"""Checks on traits and results."""

from typing import TYPE_CHECKING

from funfair.kit.model import Finding, Findings, Keys
from funfair.pages.quiz.flow_checks import cycles, early_results, questions
from funfair.pages.quiz.paths import Paths
from funfair.pages.quiz.results import Result
from funfair.pages.quiz.steps import quiz, result_pages
from funfair.reading.problems import closest

if TYPE_CHECKING:
    from funfair.pages.quiz.additions import QuizCampaign

# The preview checks on every save, so this is far below the forecast's limit.
MAX_STEPS = 3_000_000


def repeated_ids(campaign: "QuizCampaign") -> Findings:
    seen = set()
    for at, result in campaign.placed_results():
        if result.id in seen:
            cause = f'An earlier result is also called "{result.id}".'
            yield Finding((*at, "id"), cause, "Give each result an id of its own, across all lists.")
        seen.add(result.id)


def mixed_lists(campaign: "QuizCampaign") -> Findings:
    for name, results in campaign.results.items():
        # A result with both keys has an error of its own.
        banded = [i for i, each in enumerate(results) if each.min_score is not None and not each.traits]
        summed = [i for i, each in enumerate(results) if each.min_score is None and each.traits]
        if banded and summed:
            index, key = max((banded[0], "min_score"), (summed[0], "traits"))
            cause = 'This list mixes results that have "min_score" with results that have "traits".'
            fix = "Use one of the two for the whole list."
            yield Finding(("results", name, index, key), cause, fix, on_key=True)


def unshown_results(campaign: "QuizCampaign") -> Findings:
    if campaign.results and not result_pages(campaign):
        fix = "Add a page of type result after the last question."
        yield Finding(("results",), "No page shows these results.", fix, "warning", on_key=True)


def unused_traits(campaign: "QuizCampaign") -> Findings:
    used = _used(campaign)
    for trait, at in _given(campaign).items():
        if trait not in used:
            fix = _meant(trait, used) or 'Add it to the "traits" of a result, or remove it.'
            yield Finding(at, f'No result uses the trait "{trait}".', fix, "warning", on_key=True)


def ungiven_traits(campaign: "QuizCampaign") -> Findings:
    given = _given(campaign)
    for trait, at in _used(campaign).items():
        if trait not in given and any(questions(campaign)):
            fix = _meant(trait, given) or 'Add it to the "scores" of an option, or remove it.'
            yield Finding(at, f'No option gives the trait "{trait}".', fix, "warning")


def impossible_results(campaign: "QuizCampaign") -> Findings:
    """Says only what is certain: a quiz too large to count is judged by its lists alone."""
    if any(any(check(campaign)) for check in (cycles, early_results, repeated_ids, mixed_lists)):
        return
    if any(result.traits and result.min_score is not None for result in campaign.all_results):
        return
    rules = quiz(campaign)
    paths = Paths(rules, result_pages(campaign))
    ways = [way for each in paths.ways.values() for way in each]
    picked = {way.results or rules["first_list"] for way in ways} | {rules["first_list"]}
    if not (picked <= campaign.results.keys() and any(way.shows_result for way in ways)):
        return
    outcomes = paths.count(MAX_STEPS)
    for name, results in campaign.results.items():
        if name not in picked:
            cause = f'Nobody can get a result in the list "{name}": no option picks it.'
            yield Finding(("results", name), cause, f'Give an option "results: {name}".', "warning", True)
            continue
        banded = any(result.min_score is not None for result in results)
        first: dict[object, Result] = {}
        for index, result in enumerate(results):
            twin = first.setdefault((result.min_score, *sorted(result.traits)), result)
            if banded and result.min_score is None:
                fix = 'Give it a "min_score", like the others in its list.'
            elif twin is not result:
                fix = f'It always ties with "{twin.id}", which is earlier. Score them differently.'
            elif outcomes is None or outcomes.wins[result.id]:
                continue
            elif banded:
                fix = 'No path ends in its band. Check "min_score", and which options are "right".'
            else:
                fix = "On no path does it win. Give its traits more weight, or list it earlier."
            cause = f'Nobody can get the result "{result.id}".'
            yield Finding(("results", name, index, "id"), cause, fix, "warning")


def _used(campaign: "QuizCampaign") -> dict[str, Keys]:
    """Where each trait is first named by a result."""
    found: dict[str, Keys] = {}
    for at, result in campaign.placed_results():
        for index, trait in enumerate(result.traits):
            found.setdefault(trait, (*at, "traits", index))
    return found


def _given(campaign: "QuizCampaign") -> dict[str, Keys]:
    """Where each trait is first named by an option."""
    found: dict[str, Keys] = {}
    for index, page in questions(campaign):
        for way, option in enumerate(page.options):
            for trait in option.scores:
                found.setdefault(trait, ("pages", index, "options", way, "scores", trait))
    return found


def _meant(trait: str, others: dict[str, Keys]) -> str:
    meant = closest(trait, list(others))
    return f'Did you mean "{meant}"?' if meant else ""
