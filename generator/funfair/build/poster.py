from typing import Any

from funfair.build.easel import Easel
from funfair.build.site import Site


def plan(site: Site, easel: Easel) -> dict[str, Any]:
    return {}
