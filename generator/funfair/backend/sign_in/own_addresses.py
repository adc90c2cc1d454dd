"""Which addresses are a campaign's own."""

import re
from urllib.parse import unquote, urlsplit

from funfair.backend.access import origin
from funfair.backend.config import CampaignConfig
from funfair.campaign.settings.providers import RETURN_PAGE, is_loopback

# As a browser spells one: no password, backslash or space, on which parsers disagree.
PLAIN = re.compile(r"https?://(?:[a-z0-9_.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?/[!-\"$-~]*")


def is_own(config: CampaignConfig, address: str) -> bool:
    """On one of its sites. A campaign that names none has only the machine that it is tried on."""
    try:
        if not PLAIN.fullmatch(address):
            return False
        origins = config["gate"]["origins"]
        return origin(address) in origins if origins else is_loopback(address)
    except ValueError:
        return False


def is_return_page(config: CampaignConfig, address: str) -> bool:
    """On the site that `url` names, it must be in the campaign's folder, since others may share the site."""
    if not is_own(config, address) or "?" in address or not address.endswith("/" + RETURN_PAGE):
        return False
    path = unquote(urlsplit(address).path)
    if "\\" in path or ".." in path.split("/"):
        return False
    if config["url"] and origin(address) == origin(config["url"]):
        return path.startswith(re.sub(r"(/[^/]*\.html|/?)$", "", unquote(urlsplit(config["url"]).path)) + "/")
    return True
