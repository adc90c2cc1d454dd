from typing import Any

from funfair.build.media import publish_sound
from funfair.build.site import Site


def plan(site: Site) -> dict[str, Any] | None:
    music = site.campaign.music
    return None if music is None else {"address": publish_sound(music, site)}
