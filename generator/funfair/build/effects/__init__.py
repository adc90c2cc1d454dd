"""An effect has a file of its name in each layer; here, one with a `plan` function if it needs data."""

from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from markupsafe import Markup

from funfair.build.page_assets import PageAssets
from funfair.build.rendering import render
from funfair.build.site import Site
from funfair.campaign.page import Page
from funfair.resources import TEMPLATES


@dataclass(frozen=True)
class Effect:
    name: str
    data: Any
    html: Markup  # lies over the scene and under the page's content


def prepare(name: str, page: Page, site: Site, assets: PageAssets, first: bool) -> Effect:
    module, template = f"{__name__}.{name}", f"effects/{name}.html"
    data = import_module(module).plan(page, site, assets) if find_spec(module) else None
    drawn = (TEMPLATES / template).is_file()
    html = render(template, site, assets, page=page, first=first, data=data) if drawn else Markup()
    return Effect(name, data, html)
