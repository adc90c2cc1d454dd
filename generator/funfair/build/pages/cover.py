from funfair.build.easel import Easel
from funfair.build.pages import Plan
from funfair.build.site import Site
from funfair.campaign.pages.cover import CoverPage


def plan(page: CoverPage, site: Site, easel: Easel) -> Plan:
    return Plan({"hero": site.hero})
