"""Times to set the clock to, at which a page or a door is open or shut under the real rules."""

from datetime import datetime, timedelta
from typing import NamedTuple

from funfair.campaign import terms
from funfair.campaign.model import Campaign
from funfair.rules.openings import is_open, next_edge, opening
from funfair.rules.wallet import Terms
from funfair.rules.windows import Window
from funfair.rules.zones import DAY, Zone, local
from funfair.studio.rehearsal.clock import EPOCH
from funfair.studio.texts import Texts

# Long enough for the page to load, and short enough to wait for.
LEAD = 15
# Hours can join up into a page that never shuts.
FURTHEST = 5 * 366 * DAY


class Moment(NamedTuple):
    name: str
    at: datetime  # in the campaign's zone


def by_page(campaign: Campaign, now: int, words: Texts) -> dict[str, list[Moment]]:
    rules, found = terms.terms(campaign), {}
    zone, windows = rules["zone"], rules.get("windows", {})
    for page in campaign.pages:
        moments = _of_page(windows[page.id], rules, now, words) if page.id in windows else {}
        for number, each in enumerate(page.dates(), 1):
            first = opening(windows[each.reward], zone, rules["starts"] or 0, rules["ends"])
            moments[words("rehearsal_door", number=number)] = first
        listed = [
            Moment(name, EPOCH + timedelta(seconds=local(zone, at))) for name, at in moments.items() if at
        ]
        if listed:
            found[page.id] = listed
    return found


def _of_page(windows: list[Window], rules: Terms, now: int, words: Texts) -> dict[str, int | None]:
    """Around its next opening, or else its first. With no start, its last day stands for that."""
    zone, begins = rules["zone"], rules["starts"] or 0
    first = min(
        [each["starts"] or (each["ends"] or rules["ends"] or now) - DAY for each in windows], default=now
    )
    # The first of these is an opening that is still to come.
    tries = (_shutting(windows, zone, max(now, begins)), max(first, begins))
    opens = next(
        filter(None, (since and opening(windows, zone, since, rules["ends"]) for since in tries)), None
    )
    if opens is None:
        return {}
    shuts = _shutting(windows, zone, opens)
    return {
        words("rehearsal_page_open"): opens,
        words("rehearsal_page_opening"): None if is_open(windows, zone, opens - LEAD) else opens - LEAD,
        words("rehearsal_page_closing"): shuts and shuts - LEAD,
        words("rehearsal_page_shut"): shuts,
    }


def _shutting(windows: list[Window], zone: Zone, since: int) -> int | None:
    """The first second, from this one on, at which none of them holds."""
    moment: int | None = since
    while moment is not None and is_open(windows, zone, moment):
        moment = next_edge(windows, zone, moment)
        if moment and moment > since + FURTHEST:
            return None
    return moment
