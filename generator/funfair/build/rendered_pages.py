"""Each page, rendered, with all that it needs to be shown."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from funfair.build import effects, plans, views
from funfair.build.layers import laid
from funfair.build.layout import backdrop
from funfair.build.layout.arranging import arranged
from funfair.build.page_assets import PageAssets
from funfair.build.phone_words import page_words
from funfair.build.rendering import own_script, own_styles, render
from funfair.build.scoping import marked
from funfair.build.scripts import Scripts, needs_blocks_script
from funfair.build.site import Site
from funfair.build.type_styles import type_styles
from funfair.campaign.layout import layout_of
from funfair.campaign.page import Page

# One page may open hundreds of others. The rest are fetched when they are asked for.
PRELOADED_TRIPS = 6


@dataclass(frozen=True)
class RenderedPage:
    page: Page
    plan: plans.Plan
    effects: list[effects.Effect]
    html: Markup
    css: str
    images: list[str]
    back: dict[str, str]  # the pages that open it as a side trip, each with the words of the way back

    @property
    def game_styles(self) -> list[str]:
        """What it shares with other games."""
        if "skill-well" in self.html:
            return ["game", "skill"]
        return (["game", "frame"] if "plain-well" in self.html else ["game"]) if self.page.is_game else []

    def styles(self, have: Collection[str] = ()) -> list[tuple[str, str]]:
        """In order, each with a name. A second copy of one that it has would undo a game's rules."""
        page, kind = self.page, self.page.page_type()
        sheets = [(name, own_styles(name)) for name in self.game_styles if name not in have]
        sheets.append((page.type, type_styles(kind)))
        for effect in self.effects:
            name = f"effects/{effect.name}"
            sheets.append((effect.name, own_styles(name) + type_styles(kind, name)))
        if layout := layout_of(page):
            sheets += [("layers", own_styles("layers"))] if layout.image or layout.layers else []
            sheets.append(("layout", own_styles("layout") + type_styles(kind, "layout")))
        sheets += [("blocks", own_styles("blocks"))] if page.blocks else []
        if any(block.type == "winners" for block in page.blocks):
            sheets.append(("winners", own_styles("winners")))
        return [(name, css) for name, css in sheets if css]

    def description(self, site: Site, scripts: Scripts, first: "RenderedPage") -> dict[str, Any]:
        """The `BuiltPage` of player/view.py. An inline page's markup and styles are in the document."""
        page, following, inline = self.page, site.campaign.after(self.page), self is first
        layers = [[f"funfair.player.effects.{effect.name}", effect.data] for effect in self.effects]
        modules = views.modules(page, site.campaign)
        files = [scripts.bundle(*modules)] if modules else []
        files += [scripts.bundle(name) for name, _ in layers]
        later = {module: scripts.bundle(module, after=modules) for module in self.plan.later}
        python = scripts.modules([*files, *later.values()])
        words = page_words(python, site.words.of(page.page_type()))
        if not inline:
            files += [site.publish(name, css, ".css") for name, css in self.styles(first.game_styles)]
        # A first page that needs this has it in its boot script.
        if needs_blocks_script(page) and not needs_blocks_script(site.campaign.pages[0]):
            files.append(site.publish("blocks", own_script("blocks"), ".js"))
        trips = site.campaign.side_trips(page)
        layout = layout_of(page)
        linked = [layer.page for layer in layout.layers if layer.page and layer.shown] if layout else []
        reached = [*page.exits(following), *[*trips, *linked][:PRELOADED_TRIPS]]
        return {
            "id": page.id,
            "html": "" if inline else self.html,
            "css": "" if inline else self.css,
            "images": [] if inline else self.images,
            "files": files,
            "view": views.view_class(page),
            "layers": layers,
            "transition": page.transition,
            "later": later,
            "moves_on_after": page.moves_on_after,
            "next": following,
            "follows": [other for other in dict.fromkeys(reached) if other],
            "data": self.plan.data,
            "words": words,
            "game": views.game(page, site.campaign),
        }


def render_pages(site: Site, wanted: Callable[[Page], bool] = lambda page: True) -> list[RenderedPage]:
    pages = []
    trips = [(page, ends) for page in site.campaign.pages if (ends := site.campaign.side_trips(page))]
    for number, page in enumerate(site.campaign.pages):
        if not wanted(page):
            continue
        site.progress(f"Drawing the page {page.id}", 0.3 + 0.6 * number / len(site.campaign.pages))
        assets, first = PageAssets(site, "page " + page.id, page.page_type().folder), number == 0
        plan = plans.plan(page, site, assets)
        added = [effects.prepare(name, page, site, assets, first) for name in page.effects]
        back = {origin.id: site.words(origin.way_back) for origin, ends in trips if page.id in ends}
        place = {"first": first, "following": site.campaign.after(page), "effects": added, "back": back}
        values = {"page": page, "words": site.words.of(page.page_type()), **place, **plan.values}
        values["laid"] = laid(page, site, assets)
        values["layout_backdrop"] = backdrop.colour(page, site)
        html = render(page.page_type().folder / "page.html", site, assets, **values)
        views.check_markup(page, html, site.campaign)
        if layout := layout_of(page):
            drawn = render("partials/layout.html", site, assets, **values)
            html = arranged(html, drawn, page, layout, assets)
        html = marked(html, page.type, is_page=True)
        pages.append(RenderedPage(page, plan, added, html, assets.stylesheet(), assets.images, back))
    return pages
