from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from funfair.backend import erasure, identity, limits, players
from funfair.backend.refusals import SIGN_IN
from funfair.backend.routes import TheService
from funfair.rules.turns import Refusal

router = APIRouter()

LONGEST_CHANNEL = 64


class Arrival(BaseModel):
    jwt: str | None = Field(None, description="From the host site. The same `sub` is the same player.")
    test: str | None = Field(None, description="From a test link. It gives a new tester, whatever `jwt` is.")
    channel: str | None = Field(None, description="The `utm_source` of the first visit.")


@router.post("/v1/{campaign}/players")
def new_player(campaign: str, service: TheService, body: Arrival | None = None) -> dict[str, str]:
    """Gives the token of a new player, or of the one that a JWT names."""
    arrival = body or Arrival()
    # It comes from an address that anyone may have mangled, which is no reason to turn a player away.
    channel = "".join(filter(str.isprintable, arrival.channel or "")).strip()[:LONGEST_CHANNEL]

    def work(connection: Connection) -> str:
        edition, now = service.edition(connection, campaign), service.now()
        subject = test_until = None
        if arrival.test:
            test_until = identity.end_of_pass(service, campaign, arrival.test)
        elif arrival.jwt:
            subject = identity.subject_of(service, edition, arrival.jwt)
            if known := players.named(connection, campaign, subject):
                return known
            if known := erasure.recall(service, connection, campaign, subject):
                return known
        elif edition["gate"]["sign_in_required"]:
            raise Refusal("unauthorized", SIGN_IN)
        most = edition["gate"]["new_players_per_hour"]
        service.limiter.shared(connection, f"players {campaign}", most, limits.HOUR, now)
        return players.create(
            connection, campaign, now, subject=subject, channel=channel, test_until=test_until
        )

    return {"token": players.token_for(service, campaign, service.database.run(work))}
