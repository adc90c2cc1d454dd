from pydantic import BaseModel, Field
from sqlalchemy import Connection

from funfair.backend import answers
from funfair.backend.leaderboards import names
from funfair.backend.routes import Call, route
from funfair.backend.transaction import Answer, open_player
from funfair.rules.turns import Refusal


class Chosen(BaseModel):
    name: str = Field(description="At most 20 characters.")


@route("POST", "names", answers.Name, token=True, refusals="not_started ended paused invalid rate_limited")
def name(call: Call, body: Chosen) -> Answer:
    """Sets the player's name on the campaign's leaderboards."""

    def work(connection: Connection) -> Answer:
        transaction = open_player(call.service, connection, call.token, lock=True)
        if "leaderboards" not in transaction.config:
            raise Refusal("not_found")
        transaction.throttle("names")
        return {"name": names.rename(transaction, body.name)}

    return call.service.database.run(work)
