"""A build in memory, for its weights, and every warning in words that can be passed on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from funfair.build import pipeline
from funfair.build.site import Site
from funfair.build.weights import Weight, overweight, weigh
from funfair.errors import JobError
from funfair.reading.problems import Problem, printable

FOLDERS = re.compile(r"""(?<![^\s"'(])(?:[A-Za-z]:)?[/\\](?:[^\s/\\"']+[/\\])+""")
QUOTATION = re.compile('".*"')
ADDRESS_SECRETS = re.compile(r"(?<=://)[^\s/@]+@")


@dataclass(frozen=True)
class Trial:
    weights: list[Weight]
    failure: str | None
    warnings: list[tuple[str, str]]  # the place, and the message


def trial(site: Site, problems: Sequence[Problem]) -> Trial:
    weights, failure = [], None
    try:
        weights = weigh(site, pipeline.build(site))
    except JobError as error:
        failure = _discreet(str(error), site)
    except OSError as error:
        failure = _discreet(error.strerror or str(error), site)
    code_lists = {listed.name for _, listed in site.campaign.code_lists}
    warnings = []
    for problem in [*problems, *overweight(site, weights)]:
        # What is said about a list of codes may quote one.
        message = QUOTATION.sub('"…"', problem.message) if problem.file in code_lists else problem.message
        warnings.append((f"{_discreet(problem.file, site)}:{problem.line}", _discreet(message, site)))
    return Trial(weights, failure, warnings)


def _discreet(text: str, site: Site) -> str:
    text = re.sub(re.escape(str(site.folder)) + r"[/\\]?", "", text)
    for prize in site.campaign.prizes.values():
        for secret in filter(None, (prize.code, prize.link)):
            text = text.replace(f'"{secret}"', '"…"')
    return printable(ADDRESS_SECRETS.sub("", FOLDERS.sub("", text)))
