"""What the phone needs to make a personal link, and its poster."""

from typing import Any

from funfair.build import poster
from funfair.build.page_assets import PageAssets
from funfair.build.sharing import public_address
from funfair.build.site import Site

PICTURE = (280, 220)


def plan(site: Site) -> dict[str, Any] | None:
    campaign, task = site.campaign, site.campaign.invite_task
    if task is None:
        return None
    # Not the dialogs' assets, which every visit fetches.
    later = PageAssets(site, "poster")
    picture = later.picture(task.image or later.default(campaign.hero), *PICTURE)
    return {
        "task": next(name for name, each in campaign.tasks.items() if each is task),
        "limit": task.limit,
        "campaign": campaign.id,
        "address": task.link or (campaign.url and public_address(campaign.url, "")),
        "title": campaign.title,
        "poster": poster.design(site, site.words("invite_scan"), campaign.pages[0].background),
        "picture": picture.address,
        "texts": {"title": site.words("invite_poster"), "text": campaign.description or ""},
    }
