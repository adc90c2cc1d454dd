from contextlib import suppress

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from funfair.backend import answers, erasure, handover, identity, limits, players, seen, testers
from funfair.backend.invitations import arrivals
from funfair.backend.refusals import SIGN_IN
from funfair.backend.routes import Call, route
from funfair.backend.routes.state import state_of
from funfair.backend.transaction import Answer
from funfair.rules.turns import Refusal

LONGEST_CHANNEL = 64

OPTIONAL = {
    "Authorization": "With `jwt`: `Bearer` and the token that the phone held. Anonymous wins come along.",
    "?state": "With any value or none, the answer also has `state`.",
    "?page": "The id of a page to count as seen.",
}


class Arrival(BaseModel):
    jwt: str | None = Field(None, description="From the host site. The same `sub` is the same player.")
    test: str | None = Field(None, description="From a test link. It gives a new tester, whatever `jwt` is.")
    channel: str | None = Field(None, description="The `utm_source` of the first visit.")
    invite: str | None = Field(
        None, description="The code of the personal link that they came by. One of no use is ignored."
    )


@route("POST", "players", answers.Token, optional=OPTIONAL, refusals="unauthorized rate_limited")
def new_player(call: Call, body: Arrival | None) -> Answer:
    """Gives the token of a new player, or of the one that a JWT names."""
    service, campaign, arrival = call.service, call.campaign, body or Arrival()
    # It comes from an address that anyone may have mangled, which is no reason to turn a player away.
    channel = "".join(filter(str.isprintable, arrival.channel or "")).strip()[:LONGEST_CHANNEL]
    page, held = call.query.get("page", ""), None
    # Nor is a token from another database.
    with suppress(Refusal):
        held = players.read_token(service, campaign, call.headers.get("authorization", ""))

    def work(connection: Connection) -> players.Token:
        config, now = service.config(connection, campaign), service.now()

        def create(subject: str | None = None, test_until: int | None = None) -> str:
            most = config["gate"]["new_players_per_hour"]
            service.limiter.shared(connection, f"players {campaign}", most, limits.HOUR, now)
            return players.create(
                connection, campaign, now, subject=subject, channel=channel, test_until=test_until
            )

        if arrival.test:
            tester = create(test_until=testers.admit(service, connection, campaign, arrival.test))
            arrivals.accept(service, connection, config, tester, arrival.invite)
            return players.Token(tester)
        if not arrival.jwt:
            if config["gate"]["sign_in_required"]:
                raise Refusal("unauthorized", SIGN_IN)
            player = create()
            arrivals.accept(
                service, connection, config, player, arrival.invite, held.player if held else None
            )
            seen.count_page(connection, config, player, page)
            return players.Token(player)
        subject = identity.subject_of(service, config, arrival.jwt)
        known = players.named(connection, campaign, subject) or erasure.recall(
            service, connection, campaign, subject
        )
        member, is_new = known or create(subject), arrivals.is_new(connection, config, known)
        if held:
            handover.hand_over(connection, config, held, member)
        players.note_visit(connection, member, now, channel)
        arrivals.sign_in(
            service, connection, config, member, is_new, held.player if held else None, arrival.invite
        )
        seen.count_page(connection, config, member, page)
        return players.current_token(connection, member)

    token = service.database.run(work)
    answer: Answer = {"token": players.token_for(service, campaign, *token)}
    if "state" in call.query:
        # After the commit, since everyone at this address waits for the row that counts new players.
        answer["state"] = state_of(service, token, is_new=not arrival.jwt)
    return answer
