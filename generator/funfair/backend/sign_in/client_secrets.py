"""The providers' secrets, which come from the environment."""

import os
import re
from collections.abc import Iterator

from funfair.campaign.model import Campaign

VARIABLES = {"oidc": "FUNFAIR_OIDC_SECRET", "wechat": "FUNFAIR_WECHAT_SECRET"}
WITHOUT = {
    "oidc": "OpenID Connect works only if the provider knows this campaign as a public client",
    "wechat": "WeChat's sign-in and share cards won't work",
}


def secret_of(way: str, campaign: str) -> str:
    """Campaigns on one backend may each have their own."""
    own = f"{VARIABLES[way]}_{re.sub('[^A-Z0-9]', '_', campaign.upper())}"
    return os.environ.get(own, "").strip() or os.environ.get(VARIABLES[way], "").strip()


def warnings(campaign: Campaign) -> Iterator[str]:
    for way in campaign.backend.sign_in.ways if campaign.backend else ():
        if way in VARIABLES and not secret_of(way, campaign.id):
            yield f"Warning: ${VARIABLES[way]} is not set here. If the workers lack it too, {WITHOUT[way]}."
