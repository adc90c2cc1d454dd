"""The common tools that stand above a form. Each gives None where it doesn't apply."""

from itertools import islice
from typing import TYPE_CHECKING

from markupsafe import Markup

from funfair.campaign.page import Page
from funfair.campaign.skills import USUAL_MIX, written
from funfair.campaign.whole_play import USUAL_SKILL
from funfair.editor.arrangement import can_be_arranged, layers_of, parts_of
from funfair.editor.fields import Field
from funfair.editor.forms.names import said
from funfair.editor.importing import importers
from funfair.editor.importing.table import MAX_BYTES
from funfair.forecast import USUAL_PLAYERS

if TYPE_CHECKING:
    from funfair.editor.view import View


def forecast(view: "View") -> Markup | None:
    """Only its frame. Its figures are fetched apart, so that typing never waits for them."""
    path = view.selected.path
    if path[:1] == ("pages",) and path[1:]:
        page = view.top.at(path[:2])
        if not _has_odds(page):
            return None
        is_open = (
            len(path) == 2
            and page.model is not None
            and bool({"draw", "scores"} & {*page.model.model_fields})
        )
    elif path[:1] in (("prizes",), ("chances",), ("draws",), ("milestones",), ("tasks",), ("raffles",)):
        is_open = path == ("prizes",)
    else:
        return None
    prize = path[1] if path[0] == "prizes" and path[1:] else said(view.selected, "prize")
    rounds = list(filter(_plays_rounds, view.top.child("pages").children()))
    has_scores = any(getattr(page.model, "is_skill", False) for page in rounds)
    skill = written(USUAL_MIX if has_scores else USUAL_SKILL) if rounds else None
    players = said(view.top.child("backend"), "expected_players") or f"{USUAL_PLAYERS:,}"
    return view.render("panels/forecast", players=players, skill=skill, is_open=is_open, prize=prize)


def _plays_rounds(page: Field) -> bool:
    model = page.model
    return bool(model and issubclass(model, Page) and model.is_game and hasattr(model.game_rules(), "act"))


def _has_odds(page: Field) -> bool:
    keys = [each for key in page.children() for each in (key, *islice(key.children(), 1))]
    has_reward = any(key.value and key.model and "draw" in key.model.model_fields for key in keys)
    return has_reward or getattr(page.model, "is_game", False)


def layers(view: "View") -> Markup | None:
    """From front to back. It is folded above an item's own form."""
    page, within = view.selected.page, view.selected.path[2:]
    if not (
        page and can_be_arranged(page) and page.child("layout").value and within[:1] in ((), ("layout",))
    ):
        return None
    own, parts = layers_of(page)[::-1], parts_of(page)
    items = [*(each for each in own if not each.is_behind), *parts, *(each for each in own if each.is_behind)]
    return view.render("panels/layers", page=page, items=items, is_open=len(within) < 2) if items else None


def spreadsheet(view: "View") -> Markup | None:
    what = next((name for name, each in importers().items() if each.is_offered(view.selected)), None)
    return view.render("panels/spreadsheet", what=what, limit=MAX_BYTES) if what else None
