"""What service.py needs to know of a quiz, beyond its rules."""

from typing import Any

from funfair.build.site import Site
from funfair.campaign.flow import reachable
from funfair.pages.quiz.steps import quiz, result_pages


def plan(site: Site) -> dict[str, Any]:
    campaign = site.campaign
    rules = quiz(campaign)
    # A quiz behind a game or a map is an extra, and a visitor has not come back for that.
    stops = {page.id for page in campaign.pages if page.is_game or page.is_place}
    ways = {page: [] if page in stops else exits for page, exits in campaign.exits().items()}
    resumes = rules["start"] in reachable(ways, campaign.pages[0].id)
    return {**rules, "resumes": resumes, "result_pages": result_pages(campaign)}
