"""Only in the preview's backend: a raffle that goes as the player wishes, as often as they like."""

from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Connection, delete, insert, select, update

from funfair.backend import tables
from funfair.backend.raffles import drawing
from funfair.backend.raffles.places import PAGE
from funfair.backend.routes import Call, route
from funfair.errors import JobError
from funfair.rules.turns import Refusal
from funfair.studio.rehearsal.wins import take_back

SOURCE, SEED = "Rehearsal", "1 2 3"


class Wished(BaseModel):
    raffle: str
    outcome: Literal["open", "closed", "won", "reserve", "lost"]


@route("POST", "rehearsal-raffle", None, token=True)
def a_raffle_goes(call: Call, body: Wished) -> None:
    service, this = call.service, {"campaign": call.campaign, "raffle": body.raffle}
    config = service.database.read(service.config, call.campaign)
    if body.raffle not in config.get("raffles", {}):
        raise Refusal("not_found")
    service.database.write(_reopen, call, body.raffle)
    if body.outcome == "open":
        return

    def leave_the_player_alone(connection: Connection) -> None:
        """With one entry if they have none."""
        entrants = select(tables.raffle_entrants.c.entries).filter_by(**this, player=call.player)
        entries = connection.scalar(entrants) or 1
        connection.execute(delete(tables.raffle_entrants).filter_by(**this))
        connection.execute(insert(tables.raffle_entrants).values(**this, player=call.player, entries=entries))
        counts = {"entries": entries, "entrants": 1, "digest": None}
        connection.execute(update(tables.raffles).filter_by(**this).values(counts))

    def let_others_win(connection: Connection) -> None:
        connection.execute(update(tables.raffles).filter_by(**this).values(seed=SEED, drawn_at=service.now()))
        if body.outcome == "reserve":
            place = {
                "place": config["raffles"][body.raffle]["winners"] + 1,
                "entry": "",
                "player": call.player,
            }
            connection.execute(insert(tables.raffle_places).values(**this, **place))

    drawing.close(service, config, body.raffle, SOURCE)
    service.database.write(leave_the_player_alone)
    # Asked again, it hashes the new list.
    drawing.close(service, config, body.raffle, SOURCE)
    if body.outcome == "won":
        try:
            drawing.draw(service, call.campaign, body.raffle, SEED)
        except JobError as error:
            raise Refusal("gone", {"message": str(error)}) from None
    elif body.outcome != "closed":
        service.database.write(let_others_win)


def _reopen(connection: Connection, call: Call, raffle: str) -> None:
    take_back(connection, call, PAGE + raffle)
    for table in (tables.raffles, tables.raffle_entrants, tables.raffle_places):
        connection.execute(delete(table).filter_by(campaign=call.campaign, raffle=raffle))
