"""A question's place in its quiz."""

from funfair.build.easel import Easel
from funfair.build.pages import Plan
from funfair.build.site import Site
from funfair.campaign.pages.question import QuestionPage
from funfair.campaign.quiz import option_keys


def plan(page: QuestionPage, site: Site, easel: Easel) -> Plan:
    places = site.question_places
    number, after = places.numbers.get(page.id, 1), places.after.get(page.id, 0)
    return Plan(
        values={"number": number, "total": number + after},
        data={
            "keys": option_keys(page),
            "exits": page.exits(site.campaign.after(page)),
            "after": after,
            "branching": page.id in places.varying,
        },
    )
