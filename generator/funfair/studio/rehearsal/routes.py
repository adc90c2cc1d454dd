"""What the rehearsal's controls and the page's Python ask. Nothing here changes anything on the server."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import NaiveDatetime

from funfair.build.rendering import template
from funfair.campaign import odds
from funfair.campaign.draw_uses import draws_on
from funfair.campaign.model import Campaign
from funfair.campaign.page import Page
from funfair.campaign.terms import FIRST_YEAR, LAST_YEAR
from funfair.campaign.wallet import wallet_use
from funfair.rules.turns import Price
from funfair.studio.rehearsal import clock, hooks, luck, openings, scenes, tasks, wishes
from funfair.studio.state import State
from funfair.studio.texts import Texts, clipped, told_apart

LONGEST_NAME = 48

router = APIRouter(prefix="/rehearsal")


def _campaign(request: Request) -> Campaign:
    state: State = request.app.state.preview.state
    if state.campaign is None:
        raise HTTPException(404)
    return state.campaign


TheCampaign = Annotated[Campaign, Depends(_campaign)]
TheWords = Annotated[Texts, Depends(Texts.asked_by)]


def _places(campaign: Campaign) -> list[Page]:
    return [*campaign.pages, *tasks.as_pages(campaign)]


def _page_names(campaign: Campaign) -> dict[str, str]:
    """The words at the top of each page. Its id only tells two of one name apart."""
    names = {}
    for page in _places(campaign):
        usual = campaign.title if page.shows_title else page.id
        names[page.id] = clipped(page.heading or getattr(page, page.headline_key) or usual, LONGEST_NAME)
    return told_apart(names)


@router.get("/controls")
def controls(request: Request, campaign: TheCampaign, words: TheWords) -> Response:
    shift = request.app.state.preview.shift(request)
    games = {
        page.id: {
            wish.name(page, campaign, words): wish.model_dump(exclude_defaults=True) for wish in offered
        }
        for page in _places(campaign)
        if (offered := wishes.on(page, campaign))
    }
    html = template("rehearsal.html").render(
        campaign=campaign,
        words=words,
        names=_page_names(campaign),
        games=games,
        wallet=wallet_use(campaign),
        numbered=[page.id for page in campaign.pages if wishes.takes_numbers(page)],
        now=clock.local(shift, campaign),
        shifted=bool(shift),
        chosen=clock.chosen(request) is not None,
        landmarks=clock.landmarks(shift, campaign),
        periods=clock.periods(campaign, words),
        openings=openings.by_page(campaign, int(time.time()) + shift, words),
        years=(FIRST_YEAR, LAST_YEAR),
    )
    return HTMLResponse(html, headers={"Cache-Control": "no-store"})


@router.get("/mail")
def mail(request: Request, campaign: TheCampaign, words: TheWords) -> Response:
    preview = request.app.state.preview
    letters = preview.letters(campaign, str(request.base_url).rstrip("/") + preview.PATH)
    html = template("rehearsal_mail.html").render(letters=letters, words=words)
    return HTMLResponse(html, headers={"Cache-Control": "no-store"})


@router.get("/scene")
def scene(campaign: TheCampaign, words: TheWords, page: str = "", result: str = "") -> scenes.Scene:
    if result:
        return scenes.of_result(campaign, result) or {"said": words("rehearsal_no_way")}
    return scenes.of_page(campaign, page)


@router.get("/clock")
def shift(request: Request, campaign: TheCampaign, to: NaiveDatetime | None = None) -> dict[str, str]:
    """The cookie that sets the clock, or with no moment, the one that puts it back."""
    if to is None:
        return {"cookie": f"{clock.cookie(request)}=; path=/; max-age=0"}
    if not FIRST_YEAR - 1 <= to.year <= LAST_YEAR + 1:
        raise HTTPException(422)
    return {"cookie": f"{clock.cookie(request)}={clock.shift_to(to, campaign)}; path=/; samesite=strict"}


@router.post("/turn")
def turn(request: Request, asked: luck.Asked, campaign: TheCampaign, words: TheWords) -> dict[str, Any]:
    """`left` is the wish for the next step, if this one leaves a round open."""
    now = int(1000 * (time.time() + request.app.state.preview.shift(request)))
    page = next((page for page in _places(campaign) if page.id == asked.page), None)
    plan = page and luck.plan(asked, page, campaign, now)
    if not (page and plan):
        is_timed = page and any(
            isinstance(draw, str) and campaign.draws[draw].periods for draw in draws_on(page, campaign)
        )
        said = words("rehearsal_other_period" if is_timed else "rehearsal_impossible")
        return {**luck.Plan(asked.position)._asdict(), "moved": False, "said": said}
    asked.moved = asked.moved or plan.position != asked.position
    asked.position = plan.position
    left = None
    if plan.left is not None:
        later = asked.model_copy(update=dict(plan.left))
        left = {**plan.left.model_dump(), "said": _said(later, page, campaign, words)}
    said, price = _said(asked, page, campaign, words), _price(asked, page, campaign, now)
    said += " " + words("rehearsal_price") if price else ""
    return {**plan._asdict(), "moved": asked.moved, "said": said, "left": left, "price": price}


def _price(asked: luck.Asked, page: Page, campaign: Campaign, now: int) -> Price | None:
    """Of the first offer that can grant the wish."""
    for reward in page.rewards():
        if "price" in reward and luck.plan(
            asked.model_copy(update={"reward": reward["id"]}), page, campaign, now
        ):
            return reward["price"]
    return None


def _said(asked: luck.Asked, page: Page, campaign: Campaign, words: Texts) -> str:
    is_round = page.is_game and odds.of(page, campaign).is_round and not asked.numbers
    armed = "rehearsal_armed" + ("" if not is_round else "_score" if page.is_skill else "_round")
    lines = [words(armed, page=page.id, outcome=asked.name(page, campaign, words))]
    if asked.moved:
        moved = getattr(hooks.of(page), "MOVED", "rehearsal_repositioned")
        lines.append(hooks.words_of(page, words)(moved, position=asked.position))
    if asked.prize in campaign.prizes:
        limit = campaign.prizes[asked.prize].per_player
        if limit is not None and asked.won.count(asked.prize) >= limit:
            lines.append(words("rehearsal_at_limit"))
        elif asked.prize in asked.gone:
            lines.append(words("rehearsal_gone"))
    return " ".join(lines)
