"""The stages of a build."""

from funfair.build.entry import render_entry
from funfair.build.invitations import render_invitations
from funfair.build.parcels import render_pages
from funfair.build.scripts import Scripts
from funfair.build.site import Site


def build(site: Site) -> dict[str, bytes]:
    """Every file of the built folder, by its path there."""
    scripts = Scripts(site)
    parcels = render_pages(site)
    entry = render_entry(site, parcels, scripts)
    invitations = render_invitations(site)
    return {**site.files, **invitations, "index.html": entry.encode()}
