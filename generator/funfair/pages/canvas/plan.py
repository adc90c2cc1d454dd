from funfair.kit.plan import PageAssets, Plan, Site

from .model import CanvasPage


def plan(page: CanvasPage, site: Site, assets: PageAssets) -> Plan:
    campaign = site.campaign
    # One that goes on by itself would only send the player here again.
    before = [
        other.id
        for other in campaign.pages
        if isinstance(other, CanvasPage) and campaign.after(other) == page.id and not other.advance_after
    ]
    return Plan(data={"swipe": page.swipe, "before": before})
