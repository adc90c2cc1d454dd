"""When each page and each dated reward is open, from pages' own times and the rewards that open them."""

from collections.abc import Iterable
from datetime import datetime
from math import inf
from typing import TYPE_CHECKING

from funfair.campaign import terms
from funfair.campaign.schema import Finding, Findings
from funfair.reading.hours import DailyHours
from funfair.rules.openings import opening
from funfair.rules.windows import Window
from funfair.rules.zones import DAY, day_of, day_start

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign
    from funfair.campaign.page import Page

ALWAYS: Window = {"starts": None, "ends": None}
WHOLE_DAY = [0, DAY]
NEVER = 1 << 60
MOST_DAYS = 366


def windows(campaign: "Campaign") -> dict[str, list[Window]]:
    """By the id of a page or of a reward. What is not listed is always open."""
    zone = campaign.timezone
    own = {page.id: _window(zone, page.opens, page.closes, page.hours) for page in campaign.pages}
    dated = [(page.id, each) for page in campaign.pages for each in page.dates()]
    behind = {each.page for _, each in dated} & own.keys()
    found = {page: [] if page in behind else [window] for page, window in own.items()}
    # A page that is opened may open others, so this goes round until nothing more opens.
    while True:
        opened: dict[str, list[Window]] = {page: [] for page in behind if page}
        for page, each in dated:
            found[each.reward] = _both(found[page], _window(zone, each.opens, each.closes))
            if each.page in opened:
                opened[each.page] += _both(found[each.reward], own[each.page])
        opened = {page: _joined(listed) for page, listed in opened.items()}
        if all(found[page] == listed for page, listed in opened.items()):
            return {name: listed for name, listed in found.items() if listed != [ALWAYS]}
        found |= opened


def unless_behind_a_door(following: str | None, page: "Page", campaign: "Campaign") -> str | None:
    """Doors are the way to the pages behind them, which the list's order doesn't join up."""
    for owner in campaign.pages:
        behind = {each.page for each in owner.dates()}
        if following in behind and (page is owner or page.id in behind):
            return None
    return following


def first_opening(campaign: "Campaign", listed: list[Window], is_claim: bool = False) -> int | None:
    """While the campaign runs. A prize can be claimed after its end, too."""
    starts, ends = (terms.instant(each, campaign.timezone) for each in (campaign.starts, campaign.ends))
    return opening(listed, terms.offset_changes(campaign.timezone), starts or 0, None if is_claim else ends)


def meets(campaign: "Campaign", listed: list[Window], other: Window) -> bool:
    """Whether one of the list and the other ever hold together while the campaign runs."""
    return first_opening(campaign, _both(listed, other)) is not None


def open_days(campaign: "Campaign", listed: list[Window]) -> float:
    """On how many of the campaign's days one of them holds. Over `MOST_DAYS` count as endless."""
    zone = terms.offset_changes(campaign.timezone)
    now, ends = (terms.instant(each, campaign.timezone) for each in (campaign.starts, campaign.ends))
    for days in range(MOST_DAYS + 1):
        if (now := opening(listed, zone, now or 0, ends)) is None:
            return days
        now = day_start(zone, day_of(zone, now) + 1)
    return inf


def never_open(campaign: "Campaign") -> Findings:
    found = windows(campaign)
    for index, page in enumerate(campaign.pages):
        if page.id not in found or (page.opens and page.closes and page.closes <= page.opens):
            continue
        is_claim = page.id in campaign.claim_forms
        if first_opening(campaign, found[page.id], is_claim) is not None:
            continue
        own = _window(campaign.timezone, page.opens, page.closes, page.hours)
        if first_opening(campaign, [own], is_claim) is not None:
            key, why = "id", "no door to it is open at a time when it could be"
        elif first_opening(campaign, [{"starts": own["starts"], "ends": own["ends"]}], is_claim) is not None:
            key, why = "hours", "its hours don't come between its dates, or the campaign's"
        elif campaign.ends and page.opens and page.opens >= campaign.ends and not is_claim:
            key, why = "opens", "the campaign has ended by then"
        else:
            key, why = "closes" if page.closes else "opens", "it closes before the campaign starts"
        cause = f'The page "{page.id}" is never open: {why}.'
        yield Finding(("pages", index, key), cause, "Change the times, or remove the page.", "warning")


def _window(
    zone: str, opens: datetime | None, closes: datetime | None, hours: DailyHours | None = None
) -> Window:
    daily = [hours.first, hours.after] if hours else WHOLE_DAY
    return _during(terms.instant(opens, zone), terms.instant(closes, zone), daily)


def _during(starts: int | None, ends: int | None, hours: list[int]) -> Window:
    window: Window = {"starts": starts, "ends": ends}
    return window if hours == WHOLE_DAY else {**window, "hours": hours}


def _both(listed: Iterable[Window], other: Window) -> list[Window]:
    """When one of the list and the other hold together."""
    found = []
    for window in listed:
        starts = max(window["starts"] or 0, other["starts"] or 0)
        ends = min(window["ends"] or NEVER, other["ends"] or NEVER)
        for hours in _shared_hours(window, other) if starts < ends else ():
            found.append(_during(starts or None, None if ends == NEVER else ends, hours))
    return found


def _shared_hours(window: Window, other: Window) -> list[list[int]]:
    if "hours" not in window or "hours" not in other:
        return [window.get("hours") or other.get("hours", WHOLE_DAY)]
    pairs = [(one, two) for one in _within_days(window["hours"]) for two in _within_days(other["hours"])]
    shared = [[max(one[0], two[0]), min(one[1], two[1])] for one, two in pairs]
    return [hours for hours in shared if hours[0] < hours[1]]


def _within_days(hours: list[int]) -> list[list[int]]:
    return [hours] if hours[0] < hours[1] else [[0, hours[1]], [hours[0], DAY]]


def _joined(listed: list[Window]) -> list[Window]:
    """Those with the same hours become one where they touch."""
    found: list[Window] = []
    for window in sorted(listed, key=lambda each: (each.get("hours", []), each["starts"] or 0)):
        last = found[-1] if found and found[-1].get("hours") == window.get("hours") else None
        if last is None or (last["ends"] or NEVER) < (window["starts"] or 0):
            found.append(window.copy())
        elif last["ends"] is not None:
            last["ends"] = window["ends"] and max(last["ends"], window["ends"])
    return found
