"""Counts the pages that a player has seen, their result, and the games begun on their phone."""

from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import Connection, update

from funfair.backend.config import CampaignConfig
from funfair.backend.database import upsert, upsert_in
from funfair.backend.invitations.rewards import note_table_game
from funfair.backend.statements import Statement
from funfair.backend.tables import table_plays, views
from funfair.backend.transaction import PlayerTransaction

_VIEW = Statement(lambda dialect: upsert_in(dialect, views).on_conflict_do_nothing())


class Seen(BaseModel):
    pages: list[str] = Field(default=[], max_length=1000)
    result: str | None = None
    games: list[Annotated[int, Field(ge=0, lt=2**53)]] = Field(
        default=[], max_length=20, description="The ids of table games begun on the phone. Each is one play."
    )


def count_page(connection: Connection, config: CampaignConfig, player: str, page: str) -> None:
    if page in config["page_types"]:
        _VIEW.later(connection, {"campaign": config["id"], "player": player, "page": page})


def count(transaction: PlayerTransaction, seen: Seen) -> None:
    """The player is locked, so that two tabs can't leave them with two results."""
    if transaction.is_test:
        return
    connection, config = transaction.connection, transaction.config
    types, who = config["page_types"], {"campaign": config["id"], "player": transaction.player}
    if seen.games and config.get("tables"):
        when = {"day": transaction.day, "at": transaction.now}
        begun = [{**who, **when, "game": f"phone {game}"} for game in seen.games]
        connection.execute(upsert(connection, table_plays).on_conflict_do_nothing(), begun)
        note_table_game(connection, config, transaction.player, transaction.now)
    pages = [page for page in dict.fromkeys(seen.pages) if page in types]
    for page in pages:
        count_page(connection, config, transaction.player, page)
    if seen.result not in config["results"]:
        return
    available = transaction.service.types.available(config["id"]).items()
    showing = {name for name, each in available if each.model.shows_result}
    if shown_on := next((page for page in [*reversed(pages), *types] if types[page] in showing), None):
        connection.execute(
            update(views).filter_by(**who).where(views.c.result.is_not(None)).values(result=None)
        )
        new = upsert(connection, views).values(**who, page=shown_on, result=seen.result)
        connection.execute(
            new.on_conflict_do_update(index_elements=list(views.primary_key), set_={"result": seen.result})
        )
