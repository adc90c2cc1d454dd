"""What a page needs in order to show a win's barcode."""

from typing import Any

from funfair.campaign import barcodes
from funfair.campaign.model import Campaign


def plan(campaign: Campaign) -> dict[str, Any] | None:
    """A backend keeps the codes to itself, and draws each win's. Without one, they are all known here."""
    prizes = {name: prize for name, prize in campaign.prizes.items() if prize.barcode}
    drawn = {
        f"{name}:{prize.code}": barcodes.pattern(str(prize.barcode), prize.code)
        for name, prize in prizes.items()
        if prize.code and not campaign.backend
    }
    return (
        {"symbols": {name: each.barcode for name, each in prizes.items()}, "drawn": drawn} if prizes else None
    )
