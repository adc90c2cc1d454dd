"""The game as a backend's rooms host it. backend/rooms/game.py says what they ask."""

from typing import Any

from funfair.backend.config import RoomConfig
from funfair.campaign.strings import strings_for
from funfair.kit.model import Campaign
from funfair.kit.rules import Below, Refusal
from funfair.pages.table.model import TablePage
from funfair.pages.table.rules.bots import choose
from funfair.pages.table.rules.game import apply, deal, public, start
from funfair.pages.table.rules.names import is_for_bots
from funfair.pages.table.rules.state import VERSION, Settings, State
from funfair.pages.table.settings.parts import SEATS

__all__ = ["VERSION", "apply", "begin", "choose", "is_for_bots", "public", "room", "settings_for"]


class TableTerms(RoomConfig):
    settings: list[Settings]  # for each number of seats


def room(page: TablePage, campaign: Campaign) -> TableTerms:
    return {
        "settings": [page.settings(seats) for seats in SEATS],
        "looks": page.looks(campaign),
        "chat": page.chat,
        "blocked_words": list(page.blocked_words),
        "bot_name": strings_for(campaign)("table_lobby_bot"),
        "turn_seconds": max(1, round(page.turn_time / 1000)),
        "rewards": page.rewards_by_deed(),
    }


def settings_for(room: TableTerms, seats: int) -> Settings:
    for settings in room["settings"]:
        if settings["seats"] == seats:
            return settings
    raise Refusal("bad_request", {"message": "seats: give 2 to 6."})


def begin(settings: Settings, below: Below) -> tuple[dict[str, Any], State]:
    dealt = deal(settings, below)
    return {"deck": dealt["deck"], "order": dealt["order"]}, start(dealt)
