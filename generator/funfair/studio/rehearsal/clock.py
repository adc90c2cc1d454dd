"""The preview's clock: some seconds ahead of the real one, by a cookie that the backend sees too."""

import re
import time
from datetime import datetime, timedelta

from starlette.requests import HTTPConnection

from funfair.campaign.model import Campaign
from funfair.campaign.terms import instant, offset_changes
from funfair.rules.zones import DAY
from funfair.studio.texts import Texts

EPOCH = datetime(1970, 1, 1)


def cookie(request: HTTPConnection) -> str:
    """Cookies take no notice of ports, and two previews may run at once."""
    return f"funfair-clock-{request.url.port}"


def chosen(request: HTTPConnection) -> int | None:
    text = request.cookies.get(cookie(request), "")
    return int(text) if re.fullmatch(r"-?[0-9]{1,10}", text) else None


def shift_to(moment: datetime, campaign: Campaign) -> int:
    return (instant(moment, campaign.timezone) or 0) - int(time.time())


def into_season(campaign: Campaign) -> int:
    """No shift at all while the campaign is open."""
    if campaign.starts and shift_to(campaign.starts, campaign) > 0:
        return shift_to(campaign.starts, campaign)
    if campaign.ends and shift_to(campaign.ends, campaign) <= 0:
        return shift_to(campaign.starts or campaign.ends - timedelta(days=1), campaign)
    return 0


def local(shift: int, campaign: Campaign) -> datetime:
    """In the campaign's own time zone."""
    now, zone = int(time.time()) + shift, offset_changes(campaign.timezone)
    ahead = next((ahead for since, ahead in reversed(zone) if since <= now), zone[0][1])
    return EPOCH + timedelta(seconds=now + ahead)


def periods(campaign: Campaign, words: Texts) -> dict[str, datetime]:
    """By its name, the first time at which each period of a draw applies."""
    found = {}
    for name, draw in campaign.draws.items():
        for index, period in enumerate(draw.periods):
            last_day = period.until - timedelta(days=1) if period.until else None
            first = period.starts or campaign.starts or last_day
            if first is None:
                continue
            first = max(first, campaign.starts or first)
            for earlier in sorted(draw.periods[:index], key=lambda each: each.starts or datetime.min):
                if (earlier.starts or first) <= first and earlier.until:
                    first = max(first, earlier.until)
            found[words("rehearsal_period", draw=draw.name or name, number=index + 1)] = first
    return found


def landmarks(shift: int, campaign: Campaign) -> dict[str, datetime]:
    day = timedelta(seconds=DAY)
    moments = {
        "countdown": campaign.starts and campaign.starts - day,
        "opening": campaign.starts,
        "next_day": local(shift, campaign) + day,
        "closing": campaign.ends,
    }
    return {name: moment for name, moment in moments.items() if moment}
