"""A quiz's results, in the forecast and the launch report."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import Any

from funfair.kit.report import Headline, TypeReport, Words, columns
from funfair.pages.quiz.shares import QuizForecast, forecast_quiz

RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Report(TypeReport):
    @cached_property
    def quiz(self) -> QuizForecast:
        return forecast_quiz(self.campaign)

    def as_json(self) -> dict[str, Any]:
        return self.quiz.as_json()

    def lines(self) -> list[str]:
        return list(_lines(self.quiz))

    def headlines(self, words: Words) -> list[Headline]:
        quiz = self.quiz
        # Past this, the number would fill the page.
        power = str(len(str(quiz.paths - 1)) - 1).translate(RAISED)
        paths = f"{quiz.paths:,}" if quiz.paths < 10**12 else words("power", power=power)
        found = [Headline("paths", paths, words("paths_sampled" if quiz.sample else "paths_counted"))]
        wins, titles = quiz.outcomes.wins, self.campaign.result_titles
        for name, pick in (("commonest", max), ("rarest", min)) if titles else ():
            result = pick(titles, key=lambda each: wins[each])
            share = words.share(quiz.share(wins[result]))
            found.append(Headline(name, titles[result], words("of_paths", share=share)))
        return found

    def assumptions(self, words: Words) -> list[str]:
        return [words("assume_quiz")]

    def certainty(self, words: Words) -> list[tuple[bool, str]]:
        if sample := self.quiz.sample:
            margin = f"{self.quiz.margin * 100:.2f}"
            return [(False, words("sure_sample", count=f"{sample:,}", margin=margin))]
        return [(True, words("sure_quiz"))]


def _lines(quiz: QuizForecast) -> Iterator[str]:
    yield f"{_number(quiz.paths)} path{'s' * (quiz.paths > 1)} through the quiz."
    if not quiz.lists:
        yield "It has no results."
        return
    if quiz.sample:
        yield f"Too many different scores to count, so these are estimates from {quiz.sample:,} random paths."
        yield f"Margin of error: {quiz.margin * 100:.2f} percentage points, at 95% confidence."
    else:
        yield "Every one is counted, so these figures are exact."

    def paths(counted: int) -> str:
        if not quiz.sample:
            return _number(counted)
        return "~" + _number(quiz.scaled(counted)) if counted else "none seen"

    wins, ties, no_result = quiz.outcomes.wins, quiz.outcomes.ties, quiz.outcomes.no_result
    rows = [["list", "result", "paths", "share", "won by a tie"]]
    for name, results in quiz.lists.items():
        rows += [
            [name, each, paths(wins[each]), _share(quiz, wins[each]), paths(ties[each])] for each in results
        ]
    if no_result:
        rows.append(["", "(no result page)", paths(no_result), _share(quiz, no_result), ""])
    yield ""
    yield from columns(rows, words=2) if len(quiz.lists) > 1 else columns([row[1:] for row in rows], words=1)
    yield ""
    tied = ties.total()
    yield f"Decided by a tie, which the earlier result wins: {paths(tied)} ({_share(quiz, tied)})."


def _number(number: int) -> str:
    return f"{number:,}" if number < 10**15 else f"{Decimal(number):.2e}"


def _share(quiz: QuizForecast, counted: int) -> str:
    share = quiz.share(counted)
    return "<0.1%" if counted and share < 0.001 else f"{share:.1%}"
