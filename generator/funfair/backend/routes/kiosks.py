"""A device enrols as a kiosk, and a prize goes from its screen to the winner's phone."""

from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import Connection, select

from funfair.backend import answers, kiosks, limits, tables
from funfair.backend.routes import Call, malformed, route
from funfair.backend.transaction import Answer, open_player
from funfair.campaign import qr
from funfair.rules.turns import Refusal

TRIES, TRIES_WITHIN = 60, 600
CODES_A_MINUTE = 120

Key = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]


class Enrolment(BaseModel):
    key: Key = Field(description="128 random bits that the device has chosen, and keeps.")
    code: str | None = Field(
        None, max_length=64, description="From the dashboard. Without it, this only asks about the key."
    )


class Takeaway(BaseModel):
    link: str = Field(
        max_length=qr.LONGEST_LINK,
        pattern="^[!-~]+$",
        description="The private link of one of the player's wins, in ASCII.",
    )


@route("POST", "kiosks", answers.Kiosk, refusals="unauthorized bad_code rate_limited")
def enrol_kiosk(call: Call, body: Enrolment) -> Answer:
    """Enrols a device as a kiosk. A code works once, but the same key may ask again."""
    service, campaign, code = call.service, call.campaign, body.code

    def known(connection: Connection) -> str | None:
        _needs_kiosks(call, connection)
        return kiosks.name_of(connection, campaign, body.key)

    name = service.database.read(known)
    if name is None and code is not None:
        tries = f"kiosk codes {campaign}", TRIES, TRIES_WITHIN, service.now()
        service.database.run(lambda each: service.limiter.shared(each, *tries))
        name = service.database.run(lambda each: kiosks.enrol(service, each, campaign, code, body.key))
    if name is None:
        raise Refusal("unauthorized", kiosks.NOT_ENROLLED) if code is None else Refusal("bad_code")
    return {"name": name}


@route("POST", "takeaways", answers.QrCode, token=True, refusals="rate_limited")
def takeaway_code(call: Call, body: Takeaway) -> Answer:
    """Gives the QR code of a win's private link, for a kiosk to show."""
    service = call.service

    def winner(connection: Connection) -> str | None:
        open_player(service, connection, call.token, lock=False)
        _needs_kiosks(call, connection)
        return _winner(connection, call.campaign, body.link.rpartition("#win=")[2])

    if service.database.read(winner) != call.player:
        raise malformed("body.link", "Give the link of one of this player's wins")
    service.limiter.per_minute(f"takeaways {call.campaign}", CODES_A_MINUTE, service.now())
    return qr.drawing(body.link)


@route("POST", "takeaways/{win}", None)
def note_taken(call: Call) -> None:
    """Says that a phone has opened this win's private link."""

    def work(connection: Connection) -> None:
        _needs_kiosks(call, connection)
        if _winner(connection, call.campaign, call.name) is None:
            raise Refusal("not_found")
        call.service.limiter.count(connection, _mark(call), limits.HOUR, call.service.now())

    call.service.database.run(work)


@route("GET", "takeaways/{win}", answers.Taken)
def is_taken(call: Call) -> Answer:
    """Tells a kiosk whether a phone has opened this win's private link in the last hour."""
    return {"taken": call.service.database.read(limits.wait, _mark(call), 1, call.service.now()) > 0}


def _needs_kiosks(call: Call, connection: Connection) -> None:
    if not call.service.config(connection, call.campaign).get("kiosks"):
        raise Refusal("not_found")


def _winner(connection: Connection, campaign: str, win: str) -> str | None:
    player: str | None = connection.scalar(select(tables.wins.c.player).filter_by(campaign=campaign, id=win))
    return player


def _mark(call: Call) -> str:
    return call.service.sign("takeaways", "", f"{call.campaign} {call.name}")[:32]
