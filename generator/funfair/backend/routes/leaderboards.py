from sqlalchemy import Connection

from funfair.backend import answers
from funfair.backend.leaderboards import standing
from funfair.backend.players import read_token
from funfair.backend.routes import Call, route
from funfair.backend.transaction import Answer, open_player
from funfair.rules.turns import Refusal

OPTIONAL = {"Authorization": "`Bearer` and a player's token, for their own rank."}


@route("GET", "leaderboards/{page}", answers.Leaderboard, optional=OPTIONAL, refusals="unauthorized")
def leaderboard(call: Call) -> Answer:
    """The best scores of the present period, or of the last one once the game has ended."""
    service, given = call.service, call.headers.get("authorization")
    token = read_token(service, call.campaign, given) if given else None

    def work(connection: Connection) -> Answer:
        if token:
            config = open_player(service, connection, token, lock=False, calling=False).config
        else:
            config = service.config(connection, call.campaign)
        if call.name not in config.get("leaderboards", {}):
            raise Refusal("not_found")
        return standing.of(connection, config, call.name, token.player if token else "", service.now())

    return service.database.read(work)
