"""Every way from one page to another."""

from collections.abc import Iterator
from typing import NamedTuple

from funfair.campaign import odds
from funfair.campaign.flow import page_links, reachable
from funfair.campaign.model import Campaign
from funfair.campaign.page import Page
from funfair.campaign.tasks import task_pages


class Link(NamedTuple):
    source: str
    target: str | None  # None is the end
    kind: str  # way, loop, trip or claim


def links(campaign: Campaign) -> list[Link]:
    exits = campaign.exits()
    order = {name: index for index, name in enumerate(exits)}
    in_flow = set(reachable(exits, campaign.pages[0].id))
    required = [page.id for page in campaign.pages if page.comes_before_play]
    before_playing = [*task_pages(campaign), *required]
    # These go back to whichever page opened them.
    returning = {*campaign.claim_forms, *before_playing}
    returning |= {trip for page in campaign.pages for trip in campaign.side_trips(page)}
    found = []
    for page in campaign.pages:
        for target in exits[page.id] if page.id in in_flow or page.id not in returning else ():
            is_back = target is not None and order[target] <= order[page.id]
            found.append(Link(page.id, target, "loop" if is_back else "way"))
        trips = [*campaign.side_trips(page), *page_links(page), *(before_playing if page.is_game else ())]
        found += [Link(page.id, trip, "trip") for trip in trips if trip in order]
        found += [Link(page.id, form, "claim") for form in _claim_forms(page, campaign)]
    return list(dict.fromkeys(found))


def _claim_forms(page: Page, campaign: Campaign) -> Iterator[str]:
    if not campaign.claim_forms:
        return
    draws = [reward["draw"] for reward in page.rewards()]
    if page.is_game:
        draws += odds.of(page, campaign).draws
    offered = {name for draw in draws for name in campaign.drawn(draw)}
    offered |= {campaign.prizes[name].fallback or name for name in offered}
    yield from (form for name, form in campaign.claims.items() if name in offered)
