from pydantic import Field
from sqlalchemy import Connection

from funfair.backend import players
from funfair.backend.routes import Call, route
from funfair.backend.seen import Seen, count
from funfair.backend.transaction import open_player

BEARER = {"Authorization": "`Bearer` and the player's token, unless the body has it."}


class Views(Seen):
    token: str | None = Field(
        None, description="In place of the header. As plain text it needs no preflight."
    )


@route("POST", "views", None, optional=BEARER, refusals="unauthorized rate_limited")
def seen(call: Call, body: Views) -> None:
    """Counts pages, each once a player, and the player's latest result. Unknown ids are ignored."""
    # JSON can hold half a character, which no header can.
    in_body = "Bearer " + (body.token or "").encode("ascii", "replace").decode()
    token = players.read_token(call.service, call.campaign, call.headers.get("authorization", in_body))

    def work(connection: Connection) -> None:
        transaction = open_player(call.service, connection, token, lock=True)
        transaction.throttle("views")
        players.note_visit(connection, token.player, transaction.now, transaction.channel)
        count(transaction, body)

    call.service.database.run(work)
