"""What the preview shows for a selection, and what a click in it selects."""

from collections.abc import Iterator
from typing import Any

from fastapi import APIRouter, HTTPException

from funfair.campaign.model import Campaign
from funfair.campaign.page import Page
from funfair.campaign.schema import Keys
from funfair.editor import arrangement, known_types
from funfair.editor.fields import Field
from funfair.editor.following import followed
from funfair.editor.forms import layout
from funfair.editor.routes import TheWords, TheWorkspace, path_from
from funfair.editor.text.typed import values
from funfair.editor.type_editor import Mark
from funfair.studio.rehearsal import scenes
from funfair.studio.rehearsal.scenes import Scene

router = APIRouter()


@router.get("/scene")
def scene(workspace: TheWorkspace, words: TheWords, at: str = "[]", page: str = "") -> Scene:
    """From the last good build. A selection that belongs to no page leaves the preview on `page`."""
    campaign = workspace.preview.state.campaign
    if campaign is None:
        raise HTTPException(404)
    built, draft = _outline(campaign), Field.top(values(workspace.draft.read()[0]))
    draft = built if draft.value is None else draft
    path = _moved(path_from(at), draft, built) or ()
    shown = scenes.of_page(campaign, page)
    match path:
        case ("pages", int(index), "leaderboard", *within) if 0 <= index < len(campaign.pages):
            shown = scenes.of_leaderboard(campaign, campaign.pages[index].id, within[:1] == ["ranks"])
        case ("pages", int(index), *_) if 0 <= index < len(campaign.pages):
            shown = scenes.of_page(campaign, campaign.pages[index].id)
        case ("prizes", str(prize), *_) if prize in campaign.prizes:
            shown = scenes.of_prize(campaign, prize, page)
        case ("tasks", str(task), *_) if task in campaign.tasks:
            shown["dialog"] = f"code:{task}" if campaign.tasks[task].type == "code" else "tasks"
        case ("raffles", _, *_):
            shown["dialog"] = "raffles"
        case ("draws", str(draw), *_) if draw in campaign.draws:
            shown |= {"dialog": "rules", "showing": f'[data-draw="{draw}"]'}
        case ("rules", *_) | ("draws", _, *_):
            shown["dialog"] = "rules"
    for result, place in _results(campaign).items():
        if path[: len(place)] == place:
            shown = scenes.of_result(campaign, result) or {**shown, "said": words("rehearsal_no_way")}
    marks = ((selector, _moved(place, built, draft)) for selector, place in _marks(campaign, shown["page"]))
    index = [each.id for each in campaign.pages].index(shown["page"])
    here = _moved(("pages", index), built, draft)
    arranged = here and arrangement.described(draft.at(here), campaign.pages[index], workspace.folder, words)
    return {**shown, "marks": [mark for mark in marks if mark[1]], "arrangement": arranged}


def _outline(campaign: Campaign) -> Field:
    """The ids of what was built. While the file has an error, its items move and these stay."""
    outline: dict[str, Any] = {"pages": [{"id": page.id} for page in campaign.pages]}
    for result, (section, name, _) in _results(campaign).items():
        outline.setdefault(str(section), {}).setdefault(name, []).append({"id": result})
    return Field.top(outline)


def _moved(path: Keys, old: Field, new: Field) -> Keys | None:
    """With its page or its result, which are known by their ids."""
    depth = 2 if path[:1] == ("pages",) else 3 if path and path[0] in layout.added_sections() else 0
    found = followed(old, new, path[:depth])
    return (*found.path, *path[depth:]) if found else None


def _results(campaign: Campaign) -> dict[str, Keys]:
    return {id: place for each in known_types.editors() for id, place in each.results(campaign).items()}


def _marks(campaign: Campaign, page_id: str) -> Iterator[Mark]:
    """The first that fits a click wins."""
    index, page = next((index, page) for index, page in enumerate(campaign.pages) if page.id == page_id)
    here = ("pages", index)
    yield from (
        (f'[data-prize="{prize}"], .veil:has([data-prize="{prize}"])', ("prizes", prize))
        for prize in campaign.prizes
    )
    yield from ((f'[data-raffle="{name}"]', ("raffles", name)) for name in campaign.raffles)
    yield ".ranks-prizes", (*here, "leaderboard", "ranks")
    yield "[data-leaderboard], [data-action=leaderboard]", (*here, "leaderboard")
    yield from ((f'[data-result="{result}"]', place) for result, place in _results(campaign).items())
    for selector, place in _own_marks(campaign, page, here):
        yield f"[data-current] {selector}", place
    yield "[data-current]", here


def _own_marks(campaign: Campaign, page: Page, here: Keys) -> Iterator[Mark]:
    for side in ("above", "below"):
        for number in range(len(getattr(page, side))):
            yield f".blocks-{side} > :nth-child({number + 1})", (*here, side, number)
    yield from known_types.editor_of(page.type).marks(page, here, campaign)
    yield from ((f'[data-shelved="{prize}"]', ("prizes", prize)) for prize in campaign.prizes)
    yield from ((f'[data-card="{card}"]', ("prizes", card)) for card in campaign.cards)
    yield "[data-milestones]", ("milestones",)
    yield "h1", ("title",) if page.shows_title and not page.heading else (*here, page.headline_key)
    if getattr(page, "body", None):
        yield ".prose", (*here, "body")
    elif page.shows_description:
        yield ".masthead .tagline", ("description",)
    yield "[data-action=next]", (*here, "button")
    yield "[data-action=rules]", ("rules",)
    yield "[data-action=prizes]", ("prizes",)
    yield "[data-action=tasks]", ("tasks",)
    yield "[data-action=invite]", ("tasks",)
    yield ".chances", ("chances",)
