"""A campaign's questions and results, in the plain form that the rules take."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, cast

from funfair.campaign.flow import reachable
from funfair.kit.model import Campaign, Unread
from funfair.pages.quiz.question.model import QuestionPage
from funfair.pages.quiz.rules import RIGHT, Option, Quiz, Step

if TYPE_CHECKING:
    from funfair.pages.quiz.additions import QuizCampaign


def with_quiz(campaign: Campaign) -> "QuizCampaign":
    """Every campaign is one while this folder is there. This only tells the type checker."""
    return cast("QuizCampaign", campaign)


def first_question(campaign: Campaign) -> str | None:
    questions = [page.id for page in campaign.pages if isinstance(page, QuestionPage)]
    if not questions:
        return None
    in_flow = reachable(campaign.exits(), campaign.pages[0].id)
    return next((page for page in in_flow if page in questions), questions[0])


def quiz(campaign: Campaign) -> Quiz:
    if (start := first_question(campaign)) is None:
        # A result page with no question has an error of its own.
        raise Unread("pages")
    questions = {page.id: page for page in campaign.pages if isinstance(page, QuestionPage)}
    exits, lists = campaign.exits(), with_quiz(campaign).results
    steps: dict[str, Step] = {
        page: {"options": _options(questions[page], exits[page]), "next": None}
        if page in questions
        else {"options": [], "next": exits[page][0]}
        for page in reachable(exits, start)
    }
    # A link to a result page that no answer leads to then opens the quiz, and not an empty page.
    for page in result_pages(campaign):
        steps.setdefault(page, {"options": [], "next": None})
    gates = {*questions, *result_pages(campaign)}
    before = reachable(
        {page: [] if page in gates else ways for page, ways in exits.items()}, campaign.pages[0].id
    )
    return {
        "start": start,
        "open": [page for page in before if page in steps and page not in gates],
        "steps": steps,
        "lists": {
            name: [
                {"id": each.id, "traits": list(each.traits), "min_score": each.min_score} for each in results
            ]
            for name, results in lists.items()
        },
        "first_list": next(iter(lists), None),
    }


def result_pages(campaign: Campaign) -> list[str]:
    return [page.id for page in campaign.pages if page.type == "result"]


def keys(texts: Iterable[str]) -> list[str]:
    """Names for things that have no id, which hold when they are put in another order."""
    found: list[str] = []
    for text in texts:
        key = "#" + hashlib.sha256(text.encode()).hexdigest()[:4]
        while key in found:
            key += "+"
        found.append(key)
    return found


def option_keys(page: QuestionPage) -> list[str]:
    made = keys(
        each.saved_as or each.text or (each.image.name if each.image else "") for each in page.options
    )
    return [option.id or key for option, key in zip(page.options, made, strict=True)]


def _options(page: QuestionPage, exits: Sequence[str | None]) -> list[Option]:
    return [
        {
            "key": key,
            "scores": {**option.scores, **({RIGHT: 1} if option.right else {})},
            "results": option.results,
            "next": leads_to,
        }
        for option, key, leads_to in zip(page.options, option_keys(page), exits, strict=True)
    ]
