from typing import Any

from funfair.build.site import Site


def plan(site: Site) -> dict[str, Any] | None:
    return None
