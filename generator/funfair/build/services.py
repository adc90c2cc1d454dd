"""Code and data that belong to the whole campaign, and start with its first page."""

from typing import Any

from funfair.build import music
from funfair.build.site import Site
from funfair.campaign.quiz import quiz


def services(site: Site) -> dict[str, Any]:
    """Each one's data, under the name of its module in player/, which has a class `Service`."""
    wanted = {"quiz": quiz(site.campaign), "music": music.plan(site)}
    return {name: data for name, data in wanted.items() if data is not None}
