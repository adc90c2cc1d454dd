"""Jinja, and our own stylesheets and scripts."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import minify
from jinja2 import Template
from markupsafe import Markup

from funfair.build.page_assets import PageAssets
from funfair.build.site import Site
from funfair.build.templates import Templates, own_and_common
from funfair.campaign.wording import headline_scale
from funfair.reading.numbers import percent
from funfair.resources import ASSETS, TEMPLATES


def to_json(value: Any) -> str:
    """Safe inside a <script> element."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.replace("<", "\\u003c")


@cache
def _environment(folder: Path) -> Templates:
    loader = own_and_common(folder, TEMPLATES)
    environment = Templates(loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(percent=percent, headline_scale=headline_scale)
    return environment


def template(name: str | Path) -> Template:
    """A common template by its name, or a page type's by its file."""
    if isinstance(name, Path):
        return _environment(name.parent).get_template(f"./{name.name}")
    return _environment(TEMPLATES).get_template(name)


def render(name: str | Path, site: Site, assets: PageAssets, **values: object) -> Markup:
    shared = {"campaign": site.campaign, "theme": site.campaign.theme, "words": site.words, "assets": assets}
    return Markup(template(name).render({**shared, "wallet": site.wallet, **values}).strip())


def own_styles(*names: str | Path) -> str:
    """Common ones by name, or whole documents' by file. With no url(), they work inline and as a file."""
    files = [name if isinstance(name, Path) else ASSETS / "styles" / f"{name}.css" for name in names]
    return str(minify.string("text/css", "".join(file.read_text(encoding="utf-8") for file in files)))


def own_script(name: str | Path) -> str:
    file = name if isinstance(name, Path) else ASSETS / "scripts" / f"{name}.js"
    text = file.read_text(encoding="utf-8")
    return str(minify.string("application/javascript", text))
