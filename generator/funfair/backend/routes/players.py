from contextlib import suppress

from pydantic import Field
from sqlalchemy import Connection

from funfair.backend import answers, identity, kiosks, players, seen, testers
from funfair.backend.invitations import arrivals
from funfair.backend.refusals import SIGN_IN
from funfair.backend.routes import Call, route
from funfair.backend.routes.sign_in import Contact, prove
from funfair.backend.routes.state import state_of
from funfair.backend.sign_in import members, proofs
from funfair.backend.transaction import Answer
from funfair.rules.turns import Refusal

LONGEST_CHANNEL = 64

OPTIONAL = {
    "Authorization": "To sign in: `Bearer` and the token that the phone held. Anonymous wins come along.",
    "Idempotency-Key": "With `code`: under the same key it works again for two minutes.",
    "?state": "With any value or none, the answer also has `state`.",
    "?page": "The id of a page to count as seen.",
}


class Arrival(Contact):
    code: str | None = Field(None, max_length=64, description="From `POST sign-in`, with `email` or `phone`.")
    jwt: str | None = Field(None, description="From the host site, or from `POST proofs`.")
    test: str | None = Field(None, description="From a test link. It gives a new tester, whatever `jwt` is.")
    kiosk: str | None = Field(
        None, pattern="^[0-9a-f]{32}$", description="An enrolled kiosk's key. Its players need not sign in."
    )
    channel: str | None = Field(None, description="The `utm_source` of the first visit.")
    invite: str | None = Field(
        None, description="The code of the personal link that they came by. One of no use is ignored."
    )


@route("POST", "players", answers.Token, optional=OPTIONAL, refusals="unauthorized invalid rate_limited")
def new_player(call: Call, body: Arrival | None) -> Answer:
    """Gives the token of a new player, or of the one that a JWT or a code names."""
    service, campaign, arrival = call.service, call.campaign, body or Arrival()
    # It comes from an address that anyone may have mangled, which is no reason to turn a player away.
    channel = "".join(filter(str.isprintable, arrival.channel or "")).strip()[:LONGEST_CHANNEL]
    page, held = call.query.get("page", ""), None
    # Nor is a token from another database.
    with suppress(Refusal):
        held = players.read_token(service, campaign, call.headers.get("authorization", ""))

    who = None if arrival.test else _proven(call, arrival)

    def work(connection: Connection) -> players.Token:
        config = service.config(connection, campaign)
        if arrival.test:
            until = testers.admit(service, connection, campaign, arrival.test)
            tester = members.create(service, connection, config, channel, test_until=until)
            arrivals.accept(service, connection, config, tester, arrival.invite)
            return players.Token(tester)
        if who:
            visit = members.Visit(held, channel, arrival.invite, page)
            return members.admit(service, connection, config, who, visit)
        if arrival.kiosk:
            shopper = kiosks.new_shopper(service, connection, config, arrival.kiosk, channel)
            seen.count_page(connection, config, shopper, page)
            return players.Token(shopper)
        if config["gate"]["sign_in_required"]:
            raise Refusal("unauthorized", SIGN_IN)
        player = members.create(service, connection, config, channel)
        arrivals.accept(service, connection, config, player, arrival.invite, held.player if held else None)
        seen.count_page(connection, config, player, page)
        return players.Token(player)

    token = service.database.run(work)
    answer: Answer = {"token": players.token_for(service, campaign, *token)}
    if "state" in call.query:
        # After the commit, since everyone at this address waits for the row that counts new players.
        answer["state"] = state_of(service, token, is_new=who is None)
    return answer


def _proven(call: Call, arrival: Arrival) -> members.Proven | None:
    """Before the player's transaction, so that a wrong try can be counted in one of its own."""
    service = call.service
    if arrival.jwt:
        if vouched := proofs.read(service, call.campaign, arrival.jwt):
            return vouched
        config = service.database.run(lambda connection: service.config(connection, call.campaign))
        return members.Proven(identity.subject_of(service, config, arrival.jwt))
    if (arrival.email, arrival.phone, arrival.code) != (None, None, None):
        return prove(call, arrival, arrival.code)
    return None
