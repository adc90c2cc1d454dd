"""What a page needs to open on a page, a result or a prize."""

import secrets
import time
from typing import Any

from funfair.campaign import terms
from funfair.campaign.leaderboards import boards_of
from funfair.campaign.model import Campaign
from funfair.rules.prizes import new_win
from funfair.studio.rehearsal import hooks

Scene = dict[str, Any]


def of_page(campaign: Campaign, page: str) -> Scene:
    if page not in campaign.exits():
        page = campaign.pages[0].id
    scene: Scene = {"page": page}
    for part in hooks.having("scene_of_page", campaign):
        scene |= part.scene_of_page(campaign, page)
    return scene


def of_result(campaign: Campaign, result: str) -> Scene | None:
    """None if no way to it was found."""
    for part in hooks.having("scene_of_result", campaign):
        if result in campaign.result_titles and (scene := part.scene_of_result(campaign, result)):
            return {**scene, "result": result}
    return None


def of_leaderboard(campaign: Campaign, page: str, shows_prizes: bool) -> Scene:
    scene = of_page(campaign, page)
    if campaign.backend and (board := boards_of(campaign).get(page)):
        tab = "prizes" if shows_prizes and board.ranks else "now"
        scene |= {"dialog": f"leaderboard:{page}", "showing": tab}
    return scene


def of_prize(campaign: Campaign, prize: str, page: str) -> Scene:
    scene = of_page(campaign, page)
    described = campaign.prizes[prize]
    if described.is_in_wallet:
        scene["gift"] = {"prize": prize, "card": described.card, "points": described.points or 0}
    elif campaign.gives_prizes:
        win = new_win(prize, terms.prizes(campaign)[prize], page, int(time.time()), secrets.randbelow)
        if campaign.prizes[prize].codes:
            win["code"] = f"FAKE-{prize}-0000"
        scene["win"] = {**win, "id": "0" * len(win["id"])}
    return scene
