from funfair.kit.plan import PageAssets, Plan, Site
from funfair.pages.catch.model import CatchPage


def plan(page: CatchPage, site: Site, assets: PageAssets) -> Plan:
    bonus = page.setup(site.campaign)["bonus"]
    note = site.words("catch_rules", seconds=f"{page.duration / 1000:g}", bonus=bonus, double=2 * bonus)
    return Plan(notes=[note])
