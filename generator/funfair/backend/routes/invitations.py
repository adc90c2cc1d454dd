from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from funfair.backend import answers
from funfair.backend.invitations import codes, rewards
from funfair.backend.routes import Call, malformed, route
from funfair.backend.transaction import Answer, open_player
from funfair.campaign import qr
from funfair.rules.turns import Refusal

# A code takes as long to draw as tens of plays.
CODES_A_MINUTE = 120


class Told(BaseModel):
    numbers: list[Annotated[int, Field(ge=0, lt=2**31)]] = Field(
        max_length=100, description="From `friends` in `GET state`."
    )


class Link(BaseModel):
    link: str = Field(max_length=qr.LONGEST_LINK, pattern="^[!-~]+$", description="In ASCII.")


@route("POST", "friends", None, token=True, refusals="rate_limited")
def told(call: Call, body: Told) -> None:
    """Says that the player has seen these friends' rewards, which then leave the state."""

    def work(connection: Connection) -> None:
        open_player(call.service, connection, call.token, lock=True).throttle("views")
        rewards.note_told(connection, call.player, body.numbers)

    call.service.database.run(work)


@route("POST", "qr", answers.QrCode, token=True, refusals="rate_limited")
def qr_code(call: Call, body: Link) -> Answer:
    """Gives the QR code of a personal link, for a poster. Only a campaign with invitations has it."""
    service = call.service
    transaction = service.database.read(lambda each: open_player(service, each, call.token, lock=False))
    if not rewards.task_of(transaction.config):
        raise Refusal("not_found")
    if codes.code_of(service, call.campaign, call.player) not in body.link:
        raise malformed("body.link", "Give a link with this player's code")
    most = transaction.config["gate"]["plays_per_minute"] and CODES_A_MINUTE
    service.limiter.per_minute(f"qr {call.campaign}", most, transaction.now)
    return qr.drawing(body.link)
