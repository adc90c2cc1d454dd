"""Which Python a page runs in the browser, and what a game's view is told."""

import ast
import re
from typing import Any

from funfair.build import type_markup
from funfair.campaign import odds
from funfair.campaign.model import Campaign
from funfair.campaign.outside.type_checks import fault_at
from funfair.campaign.outside.type_faults import TypeFault
from funfair.campaign.page import Page
from funfair.campaign.terms import rules_hash

# Each class of the kit that a type gets if it has no view.py, and its module.
DEFAULTS = {
    "View": "funfair.player.view",
    "GameView": "funfair.player.game",
    "RoundView": "funfair.player.round",
}
GAME_HOOKS = ("data-action=play", "data-chances", "data-renewal")
BASES = {
    "View": "View",
    "GameView": "GameView",
    "LotView": "GameView",
    "RoundView": "RoundView",
    "SkillView": "RoundView",
}
# The methods that the player calls on each class, and whether it awaits them.
VIEW_CALLS = {"prepare": False, "enter": False, "leave": False, "act": True}
GAME_CALLS = VIEW_CALLS | {"begin": False, "describe": False, "show": True, "give_up": True}
SKILL_CALLS = dict.fromkeys(("resume", "suspend", "frame", "key", "refused", "abandon"), False)
CALLS = {"View": VIEW_CALLS, "GameView": GAME_CALLS, "RoundView": GAME_CALLS | {"draw": False}}


def view_class(page: Page) -> tuple[str, str]:
    """Its module and its name."""
    module, base = page.page_type().module("view"), _base(page)
    return (DEFAULTS[base], base) if module is None else (module, "Page")


def modules(page: Page, campaign: Campaign) -> list[str]:
    """Those that come with the page, in one bundle."""
    module, name = view_class(page)
    wanted = [] if name == "View" else [module]
    if _base(page) == "RoundView":
        wanted.append("funfair.player.remote.rounds" if campaign.backend else "funfair.player.device_rounds")
    if page.is_game and not campaign.backend:
        wanted.append(str(page.rules_module()))
    return wanted


def game(page: Page, campaign: Campaign) -> dict[str, Any] | None:
    """The `BuiltGame` of player/referee.py."""
    if not page.is_game:
        return None
    setup, found = page.setup(campaign), odds.of(page, campaign)
    return {
        "page": page.id,
        "setup": setup,
        "rules": page.rules_module(),
        "version": f"{page.page_type().version}:{rules_hash(setup)}",
        "prizes": odds.winnable_on(page, campaign),
        "gives_more": found.gives_chances or found.gives_points or bool(campaign.milestones),
    }


def check_markup(page: Page, html: str, campaign: Campaign) -> None:
    """Without one of its hooks, a game's page would fail as it starts. An outsider's has more checks."""
    folder = page.page_type().folder
    for hook in GAME_HOOKS if page.is_game else ():
        if not re.search(hook.replace("=", "=[\"']?") + r"(?![\w-])", html):
            fix = 'Extend "game.html" and keep its controls, or add an element that has it.'
            raise TypeFault(folder / "page.html", 1, f"This game's page has no [{hook}].", fix)
    if not page.page_type().is_built_in:
        _check(page, _base(page), html)
        type_markup.check(html, folder, [each.id for each in campaign.pages])


def _base(page: Page) -> str:
    if not page.is_game:
        return "View"
    return "RoundView" if hasattr(page.game_rules(), "act") else "GameView"


def _check(page: Page, base: str, html: str) -> None:
    """These mistakes would otherwise show only as a page that does nothing."""
    file = page.page_type().folder / "view.py"
    if not file.is_file():
        if base == "RoundView" and page.page_type().module("view") is None:
            cause = 'These rules have "act", but there is no view.py to show a round.'
            fix = "Add view.py, with a `class Page(RoundView)` that has `draw(self, view)`."
            raise fault_at(page.game_rules().act, cause, fix)
        return
    try:
        tree = ast.parse(file.read_bytes())
    except SyntaxError:
        return  # The compiler reports it.
    fix = f"Write `class Page({base}):`, with `from funfair.kit.view import {base}`."
    found = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == "Page"]
    if not found:
        raise TypeFault(file, 1, 'This file has no class "Page".', fix)
    parents = [ast.unparse(parent) for parent in found[0].bases]
    if all(parent in BASES and BASES[parent] != base for parent in parents):
        why = {
            "View": "This page is not a game",
            "GameView": 'This game\'s rules have no "act"',
            "RoundView": 'This game\'s rules have "act"',
        }
        raise TypeFault(file, found[0].lineno, f"{why[base]}, so its view must be a {base}.", fix)
    if "SkillView" in parents and "skill-well" not in html:
        fix = 'Build the model on SkillPage, and write {% extends "skill.html" %}.'
        raise TypeFault(
            file.with_name("page.html"), 1, "A SkillView needs the frame of a game of skill.", fix
        )
    calls = CALLS[base] | (SKILL_CALLS if "SkillView" in parents else {})
    for method in found[0].body:
        if isinstance(method, ast.FunctionDef | ast.AsyncFunctionDef) and method.name in calls:
            is_awaited = calls[method.name]
            if is_awaited != isinstance(method, ast.AsyncFunctionDef):
                must, written = ("must", "async def") if is_awaited else ("can't", "def")
                cause = f'A view\'s "{method.name}" {must} be async.'
                raise TypeFault(file, method.lineno, cause, f"Write `{written} {method.name}`.")
