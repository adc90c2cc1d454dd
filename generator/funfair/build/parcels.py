"""Each page, rendered, with all that it needs to be shown."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from funfair.build import pages
from funfair.build.easel import Easel
from funfair.build.rendering import own_styles, render, to_json
from funfair.build.scripts import Scripts
from funfair.build.site import Site
from funfair.campaign.pages.base import Page


@dataclass(frozen=True)
class Parcel:
    page: Page
    plan: pages.Plan
    html: Markup
    css: str
    images: list[str]

    def description(self, site: Site, scripts: Scripts, *, inline: bool) -> dict[str, Any]:
        """The `Parcel` of player/view.py. An inline page's markup and styles are in the document."""
        following = site.campaign.after(self.page)
        module = scripts.view_module(self.page.type)
        styles = [] if inline else [site.publish(self.page.type, own_styles(self.page.type), ".css")]
        return {
            "id": self.page.id,
            "html": "" if inline else self.html,
            "css": "" if inline else self.css,
            "images": [] if inline else self.images,
            "files": styles + ([scripts.bundle(module)] if module else []),
            "module": module,
            "next": following,
            "follows": [following] if following else [],
            "data": self.plan.data,
        }

    def publish(self, site: Site, scripts: Scripts) -> str:
        return site.publish("page", to_json(self.description(site, scripts, inline=False)), ".json")


def render_pages(site: Site) -> list[Parcel]:
    parcels = []
    for number, page in enumerate(site.campaign.pages):
        site.progress(f"Drawing the page {page.id}", 0.3 + 0.6 * number / len(site.campaign.pages))
        plan, easel = pages.plan(page, site), Easel(site, "page " + page.id)
        place = {"first": number == 0, "following": site.campaign.after(page)}
        html = render(f"pages/{page.type}.html", site, easel, page=page, **place, **plan.values)
        parcels.append(Parcel(page, plan, html, easel.stylesheet(), easel.images))
    return parcels
