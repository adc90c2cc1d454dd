"""Where pages lead, and which of them players can get to."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from funfair.campaign.blocks import ButtonBlock
from funfair.campaign.layout import Layer
from funfair.campaign.schema import Finding, Findings, Kind, Model, Shape, Unread, within
from funfair.campaign.tasks import task_pages
from funfair.campaign.values import END
from funfair.reading import markdown

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

# One mistake can cut off hundreds of pages, and that many warnings would stop the whole check.
MAX_ALIKE = 20
LEAD_TO_IT = 'Name it in the "next" of a page or an option, or remove it.'


def reachable(exits: dict[str, list[str | None]], start: str) -> list[str]:
    """The nearest first."""
    found, seen = [start], {start}
    for page in found:
        for other in exits[page]:
            if other not in seen and other in exits:
                seen.add(other)
                found.append(other)
    return found


def sound_exits(campaign: "Campaign") -> dict[str, list[str | None]]:
    """Stops a check if other checks have faulted a page's id, type or `next`."""
    exits = campaign.exits()
    known = {None, *exits}
    if len(exits) < len(campaign.pages) or not all(known.issuperset(each) for each in exits.values()):
        raise Unread("pages")
    if not all(page.type and page.next != page.id for page in campaign.pages):
        raise Unread("pages")
    return exits


def page_links(model: Model) -> Iterator[str]:
    """The pages that any Markdown, button block or layer inside it links to."""
    for owner, key, value in within(model):
        if isinstance(value, ButtonBlock | Layer) and value.page and value.page != END:
            yield value.page
        elif isinstance(value, str) and "#" in value:
            shape = Shape.of(type(owner).model_fields[key])
            while shape.parts and not shape.mark(Kind):
                shape = shape.parts[-1]
            if (kind := shape.mark(Kind)) and kind.name == "Markdown":
                yield from markdown.linked_pages(value)


def reached(campaign: "Campaign") -> set[str]:
    exits = sound_exits(campaign)
    # The rules and the prizes are open from every page.
    everywhere = [page for prize in campaign.prizes.values() for page in page_links(prize)]
    everywhere += [*campaign.claim_forms, *(page.id for page in campaign.pages if page.comes_before_play)]
    everywhere += markdown.linked_pages(campaign.rules.text) if campaign.rules else []
    ways = {
        page.id: [*exits[page.id], *campaign.side_trips(page), *page_links(page)] for page in campaign.pages
    }
    ways[campaign.pages[0].id] += everywhere + task_pages(campaign)
    return set(reachable(ways, campaign.pages[0].id))


def unreached_pages(campaign: "Campaign") -> Findings:
    found = reached(campaign)
    for index, page in enumerate(campaign.pages):
        if page.id not in found:
            cause = f'The page "{page.id}" can\'t be reached: nothing that players see leads to it.'
            yield Finding(("pages", index, "id"), cause, LEAD_TO_IT, "warning")
