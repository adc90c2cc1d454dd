from fastapi import APIRouter, HTTPException, Response

from funfair.backend import audit_log
from funfair.backend.dashboard.routes import SignedIn

router = APIRouter()

SHOWN = 100


@router.get("/log")
def listed(request: SignedIn, campaign: str = "", before: str = "") -> Response:
    """Changes to accounts belong to no campaign, so only owners see them."""
    is_place = before.isascii() and before.isdecimal() and len(before) <= 18
    if (campaign and campaign not in request.campaigns) or (before and not is_place):
        raise HTTPException(404)
    allowed = None if request.account.is_at_least("owner") else list(request.campaigns)
    entries = request.service.database.read(
        audit_log.latest, SHOWN + 1, int(before) if before else None, [campaign] if campaign else allowed
    )
    return request.page(
        "log",
        entries=entries[:SHOWN],
        has_more=len(entries) > SHOWN,
        chosen=campaign,
        configs={name: each.config for name, each in request.campaigns.items()},
    )
