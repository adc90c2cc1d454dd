"""What a marketer should know before a campaign goes out. None of it stops them."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from funfair.build.errors import BuildError
from funfair.build.weights import overweight, weigh
from funfair.campaign.model import Campaign
from funfair.campaign.placeholders import example_host
from funfair.campaign.schema import Keys
from funfair.campaign.terms import instant
from funfair.editor.forms import layout
from funfair.editor.problems import FieldProblem
from funfair.editor.shipping.exports import addressed, release, targets_url
from funfair.editor.view import View


@dataclass(frozen=True)
class Review:
    borrowed_url: str | None
    concerns: list[FieldProblem]
    """The gravest first."""


def review(view: View) -> Review | None:
    """None while the campaign has errors."""
    if (written := view.loaded.campaign) is None:
        return None
    campaign = addressed(written, view.workspace.folder)
    mended = {each.at for each in written.url_findings()} - {each.at for each in campaign.url_findings()}
    warnings = [each for each in view.problems if each.severity == "warning" and each.path not in mended]
    concerns = [*_own_address(view, campaign), *_dates(view, campaign), *warnings]
    concerns += [*_weights(view, campaign), *_links(view, campaign)]
    return Review(None if written.url else campaign.url, concerns)


def _concern(path: Keys, message: str) -> FieldProblem:
    return FieldProblem(path, "warning", message)


def _own_address(view: View, campaign: Campaign) -> Iterator[FieldProblem]:
    if host := example_host(campaign.url or ""):
        yield _concern(("url",), view.words("ship_example_url", host=host))
    if not campaign.url and (url := targets_url(view.workspace.folder)):
        yield _concern(("url",), view.words("ship_url_unfit", url=url))


def _weights(view: View, campaign: Campaign) -> Iterator[FieldProblem]:
    """Only a build can tell. One that fails says so when it is asked for."""
    if not campaign.budget:
        return
    with suppress(BuildError):
        site, files = release(view, lambda doing, done: None)
        for problem in overweight(site, weigh(site, files)):
            yield _concern(("budget",), problem.message)


def _dates(view: View, campaign: Campaign) -> Iterator[FieldProblem]:
    ends: list[tuple[Keys, datetime | None, str]] = [(("ends",), campaign.ends, "ship_ended")]
    ends += [
        (("prizes", id, "expires"), each.expires, "ship_expired") for id, each in campaign.prizes.items()
    ]
    for path, end, message in ends:
        second = instant(end, campaign.timezone)
        if second is not None and second <= time.time():
            yield _concern(path, view.words(message, date=view.top.at(path).text))


def _links(view: View, campaign: Campaign) -> Iterator[FieldProblem]:
    texts = {field.path: field.text for field in layout.filled(view.top) if field.path != ("url",)}
    if campaign.rules:
        texts["rules",] = campaign.rules.text
    for path, text in texts.items():
        if host := example_host(text):
            yield _concern(path, view.words("ship_example_link", host=host))
