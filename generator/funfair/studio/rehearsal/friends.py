"""Only in the preview's backend: a friend who comes by the player's link, and plays."""

from sqlalchemy import Connection

from funfair.backend import players
from funfair.backend.invitations import arrivals, codes, rewards
from funfair.backend.routes import Call, route
from funfair.backend.transaction import open_player


@route("POST", "rehearsal-friend", None, token=True)
def a_friend_plays(call: Call) -> None:
    service, campaign = call.service, call.campaign

    def work(connection: Connection) -> str:
        friend = players.create(connection, campaign, service.now())
        code = codes.code_of(service, campaign, call.player)
        arrivals.accept(service, connection, service.config(connection, campaign), friend, code)
        rewards.note_play(open_player(service, connection, friend, lock=True))
        return friend

    rewards.give(service, service.database.run(work))
