"""What a page needs in order to be a kiosk."""

from typing import Any

from funfair.build.site import Site
from funfair.campaign import qr, terms

# What a phone's camera reads with ease from a screen.
LONGEST_TEXT = 1000


def plan(site: Site) -> dict[str, Any] | None:
    campaign, is_rehearsed = site.campaign, "rehearsal" in site.added_services
    if campaign.kiosk is None:
        return None
    return {
        "record": f"funfair:{campaign.id}",
        "idle": campaign.kiosk.idle,
        "enrols": campaign.backend is not None,
        "rehearsed": is_rehearsed,
        # A kiosk may have the pages by an address that only the shop's network knows.
        "home": None if is_rehearsed or not campaign.url else qr.in_ascii(campaign.url.partition("#")[0]),
        "drawings": {} if campaign.backend else _drawings(site),
    }


def _drawings(site: Site) -> dict[str, Any]:
    """Without a backend a win has no private link, so the QR code holds its prize's link or code."""
    texts = {name: prize["link"] or prize["code"] for name, prize in terms.prizes(site.campaign).items()}
    return {
        name: qr.drawing(text)
        for name, text in texts.items()
        if text and len(qr.in_ascii(text)) <= LONGEST_TEXT
    }
