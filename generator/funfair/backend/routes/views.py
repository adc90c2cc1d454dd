from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import Connection, update

from funfair.backend import players
from funfair.backend.database import upsert
from funfair.backend.routes import Call, route
from funfair.backend.tables import table_plays, views
from funfair.backend.transaction import open_player


class Seen(BaseModel):
    pages: list[str] = Field(default=[], max_length=1000)
    result: str | None = None
    games: list[Annotated[int, Field(ge=0, lt=2**53)]] = Field(
        default=[], max_length=20, description="The ids of table games begun on the phone. Each is one play."
    )


@route("POST", "views", None, token=True, refusals="rate_limited")
def seen(call: Call, body: Seen) -> None:
    """Counts pages, each once a player, and the player's latest result. Unknown ids are ignored."""
    service, player = call.service, call.player

    def work(connection: Connection) -> None:
        # Locked, so that two tabs can't leave a player with two results.
        transaction = open_player(service, connection, call.token, lock=True)
        transaction.throttle("views")
        if transaction.is_test:
            return
        players.note_visit(connection, player, transaction.now, transaction.channel)
        types = transaction.config["page_types"]
        who = {"campaign": transaction.config["id"], "player": player}
        if body.games and transaction.config.get("tables"):
            begun = [{**who, "game": f"phone {game}", "day": transaction.day} for game in body.games]
            connection.execute(upsert(connection, table_plays).on_conflict_do_nothing(), begun)
        pages = [page for page in dict.fromkeys(body.pages) if page in types]
        shown_on = None
        if body.result in transaction.config["results"]:
            available = service.types.available(transaction.config["id"]).items()
            showing = {name for name, each in available if each.model.shows_result}
            shown_on = next((page for page in [*reversed(pages), *types] if types[page] in showing), None)
        new = upsert(connection, views)
        if pages:
            connection.execute(new.on_conflict_do_nothing(), [{**who, "page": page} for page in pages])
        if shown_on:
            connection.execute(
                update(views).filter_by(**who).where(views.c.result.is_not(None)).values(result=None)
            )
            connection.execute(
                new.values(**who, page=shown_on, result=body.result).on_conflict_do_update(
                    index_elements=list(views.primary_key), set_={"result": body.result}
                )
            )

    service.database.run(work)
