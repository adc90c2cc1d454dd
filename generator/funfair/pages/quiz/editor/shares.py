"""How often the quiz gives each result."""

from graphlib import CycleError
from pathlib import Path
from typing import Any

from funfair.campaign.model import Campaign
from funfair.campaign.parsing.reader import Reader
from funfair.campaign.parsing.report import Report, TooManyProblems
from funfair.campaign.schema import Unread
from funfair.editor.view import View
from funfair.pages.quiz.editor.scores import results_in
from funfair.pages.quiz.shares import forecast_quiz
from funfair.reading.problems import Source
from funfair.reading.yaml import document

# Far below the forecast's limits, since these follow every key.
MAX_STEPS = 1_000_000
MAX_SAMPLED_ANSWERS = 200_000
MAX_SAMPLE = 5000


def shares(view: View) -> dict[str, Any]:
    """With no `html` while the quiz itself has an error."""
    try:
        campaign = _as_far_as_it_reads(view)
        size = min(MAX_SAMPLE, MAX_SAMPLED_ANSWERS // max(1, len(campaign.pages)))
        forecast = forecast_quiz(campaign, MAX_STEPS, size)
    except (Unread, TooManyProblems, CycleError, LookupError):
        # The last two are pages that lead in a circle, and names of pages or lists that aren't there.
        return {"html": None}
    titles = {result.child("id").text: result.child("title").text for result in results_in(view.top)}
    return {"html": view.render(Path(__file__).with_name("shares.html"), forecast=forecast, titles=titles)}


def _as_far_as_it_reads(view: View) -> Campaign:
    """Its faulty values raise `Unread` only when they are used, so an error elsewhere doesn't matter."""
    report = Report(Source("", view.text))
    root = document.parse(report.source).root
    campaign = root and Reader(view.workspace.folder, report).model(Campaign, root, (), {"id": "draft"})
    if not isinstance(campaign, Campaign):
        raise Unread
    return campaign
