"""Answers that lead to a page of a quiz, or to a result."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from funfair.campaign.model import Campaign
from funfair.pages.quiz import steps
from funfair.pages.quiz.rules import RIGHT, Quiz, follow, result_of

Answers = dict[str, str]
# The paths to each page that are followed further. A long quiz has too many to try them all.
WIDTH = 200


class Walk(NamedTuple):
    page: str | None
    results: str | None
    answers: Answers
    counts: dict[str, int]


def scene_of_page(campaign: Campaign, page: str) -> dict[str, Any]:
    quiz = steps.quiz(campaign)
    walks, seen = [Walk(quiz["start"], None, {}, {})], {quiz["start"]}
    for walk in walks:
        if walk.page == page:
            return _answered(walk.answers)
        for after in _onward(quiz, walk):
            if after.page is not None and after.page not in seen:
                seen.add(after.page)
                walks.append(after)
    return {}


def scene_of_result(campaign: Campaign, result: str) -> dict[str, Any] | None:
    quiz = steps.quiz(campaign)
    if (given := _to_result(quiz, result)) is None:
        return None
    pages = [page for page in follow(quiz, given)["pages"] if page in steps.result_pages(campaign)]
    return {"page": pages[0], **_answered(given)} if pages else None


def _answered(given: Answers) -> dict[str, Any]:
    return {"record": {"answers": given, "resume": None}}


def _to_result(quiz: Quiz, result: str) -> Answers | None:
    promise = _promise(quiz, result)
    walks = [Walk(quiz["start"], quiz["first_list"], {}, {})]
    for _ in quiz["steps"]:
        groups: dict[object, dict[object, Walk]] = defaultdict(dict)
        for walk in walks:
            for after in _onward(quiz, walk):
                groups[after.page, after.results].setdefault(frozenset(after.counts.items()), after)
        walks = [walk for each in groups.values() for walk in sorted(each.values(), key=promise)[:WIDTH]]
        for walk in walks:
            asks = walk.page is not None and quiz["steps"][walk.page]["options"]
            if not asks and result_of(quiz, follow(quiz, walk.answers)) == result:
                return walk.answers
    return None


def _onward(quiz: Quiz, walk: Walk) -> list[Walk]:
    if walk.page is None or walk.page in walk.answers:
        return []
    step = quiz["steps"][walk.page]
    return [
        Walk(
            option["next"],
            option["results"] or walk.results,
            {**walk.answers, walk.page: option["key"]},
            {**walk.counts, **{name: walk.counts.get(name, 0) + n for name, n in option["scores"].items()}},
        )
        for option in step["options"]
    ] or [walk._replace(page=step["next"])]


def _promise(quiz: Quiz, result: str) -> Callable[[Walk], int]:
    """How far a walk is behind. The lower, the better."""
    rivals, wanted = next(
        (all, each) for all in quiz["lists"].values() for each in all if each["id"] == result
    )

    def behind(walk: Walk) -> int:
        if wanted["min_score"] is not None:
            return abs(wanted["min_score"] - walk.counts.get(RIGHT, 0))
        scores = {each["id"]: sum(walk.counts.get(trait, 0) for trait in each["traits"]) for each in rivals}
        own = scores.pop(result)
        return max(scores.values(), default=0) - own

    return behind
