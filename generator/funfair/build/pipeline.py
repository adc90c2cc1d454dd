"""The stages of a build."""

from pathlib import Path

from funfair.build import fonts, providers, remote, templates, type_code
from funfair.build.cache import Cache
from funfair.build.entry import render_entry
from funfair.build.manifest import About
from funfair.build.rendered_pages import render_pages
from funfair.build.scripts import Scripts
from funfair.build.site import Site
from funfair.campaign.model import Campaign
from funfair.campaign.outside import type_faults
from funfair.campaign.page_types import parts
from funfair.reading.problems import Problem


def build(site: Site) -> dict[str, bytes]:
    """Every file of the built folder, by its path there."""
    type_code.check(site.campaign, site.cache)
    scripts = Scripts(site)
    with templates.compiled_into(site.cache), fonts.lettering(site.campaign, site.cache):
        pages = render_pages(site)
        entry = render_entry(site, pages, scripts)
        # A type's `shared_pages.py` gives a static page, `result-*.html`, for each result that players share.
        sharing = parts("shared_pages", site.folder)
        shared = {name: page for part in sharing for name, page in part.render_pages(site).items()}
    shared |= providers.render_return_page(site)
    proofs = {proof.published: proof.data for proof in site.campaign.verification}
    return {**site.files, **shared, **proofs, "index.html": entry.encode()}


def faults_of_outside_types(campaign: Campaign, folder: Path) -> list[Problem]:
    """The first of those that show only when their pages are drawn and compiled."""
    site = Site(campaign, folder, Cache.default())
    try:
        type_code.check(campaign, site.cache)
        with templates.compiled_into(site.cache), fonts.lettering(campaign, site.cache):
            render_pages(site, lambda page: not page.page_type().is_built_in)
    except Exception as error:
        if (fault := type_faults.problem(error)) is None:
            raise
        return [fault]
    return []


def about(site: Site) -> About:
    campaign, sharing = site.campaign, parts("shared_pages", site.folder)
    return {
        "campaign": campaign.id,
        "url": campaign.url,
        "assets_url": campaign.assets_url,
        "backend": remote.plan(campaign),
        "shared": [name for part in sharing for name in part.file_names(campaign).values()],
        "verbatim": [proof.published for proof in campaign.verification],
    }
