"""The files of the sounds that a campaign plays."""

from funfair.build.media import publish_sound
from funfair.build.site import Site
from funfair.campaign.sounds import played
from funfair.resources import ASSETS


def plan(site: Site) -> dict[str, str] | None:
    """Each one's address, by name."""
    return {name: _address(name, site) for name in played(site.campaign)} if site.campaign.sounds else None


def _address(name: str, site: Site) -> str:
    if own := getattr(site.campaign.own_sounds, name):
        return publish_sound(own, site)
    return site.publish("sound", (ASSETS / "sounds" / f"{name}.mp3").read_bytes(), ".mp3")
