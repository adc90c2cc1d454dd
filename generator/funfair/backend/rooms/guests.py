"""Who is in a lobby, and under which name.

Locks are taken in one order: a guest, a game, players, stock.
"""

import secrets
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, select, update
from sqlalchemy.exc import IntegrityError

from funfair.backend.config import RoomConfig
from funfair.backend.database import upsert
from funfair.backend.players import Token
from funfair.backend.rooms import bounds, wording
from funfair.backend.rooms.game import RoomGame, on_page
from funfair.backend.rooms.notices import announce
from funfair.backend.service import Service
from funfair.backend.tables import games, guests, sanctions, seats
from funfair.backend.transaction import PlayerTransaction, open_player
from funfair.rules.turns import Refusal

LIVE = ("open", "playing")

_GUEST = select(guests).filter_by(player=bindparam("player"), page=bindparam("page")).with_for_update()
_SANCTIONS = select(sanctions.c.kind).filter_by(player=bindparam("player"))


@dataclass
class GuestRequest:
    """One guest's request, inside the transaction that carries it out. Their row is locked."""

    transaction: PlayerTransaction
    terms: RoomConfig
    rules: RoomGame
    guest: Row[Any]
    muted: bool

    @property
    def connection(self) -> Connection:
        return self.transaction.connection

    @property
    def name(self) -> str:
        if self.guest.name is None:
            raise Refusal("no_name")
        return str(self.guest.name)

    def needs_no_seat(self) -> None:
        mine = select(seats.c.seat).filter_by(game=self.guest.game, player=self.guest.player)
        live = mine.join(games, games.c.id == seats.c.game).where(games.c.status.in_(LIVE))
        if self.guest.game and self.connection.execute(live).first():
            raise Refusal("seated")

    def go_to(self, game: str | None) -> None:
        self.connection.execute(update(guests).filter_by(id=self.guest.id).values(game=game))
        announce_guest(self.connection, self.guest)
        if game:
            announce(self.connection, "table", game)


def open_request(service: Service, connection: Connection, token: Token, page: str) -> GuestRequest:
    transaction, player = open_player(service, connection, token, lock=False), token.player
    rules = on_page(service, transaction.config, page)
    who = {"player": player, "page": page}
    while (guest := connection.execute(_GUEST, who).one_or_none()) is None:
        new = {"id": secrets.token_hex(8), "campaign": transaction.config["id"], "socket": ""}
        connection.execute(
            upsert(connection, guests).on_conflict_do_nothing(),
            {**new, **who, "here_until": int(bounds.now())},
        )
    given = connection.scalars(_SANCTIONS, {"player": player}).all()
    if "removed" in given:
        raise Refusal("removed")
    return GuestRequest(transaction, transaction.config["tables"][page], rules, guest, "muted" in given)


def announce_guest(connection: Connection, guest: Row[Any]) -> None:
    announce(connection, "player", guest.player)
    announce(connection, "lobby", guest.campaign, guest.page)
    if guest.game:
        announce(connection, "table", guest.game)


def arrive(request: GuestRequest, socket: str) -> bool:
    """Gives whether there is chat."""
    request.transaction.throttle("tables")
    here = {"socket": socket, "here_until": int(bounds.now() + bounds.LEASE)}
    request.connection.execute(update(guests).filter_by(id=request.guest.id).values(here))
    announce_guest(request.connection, request.guest)
    return request.terms["chat"]


def depart(connection: Connection, player: str, socket: str) -> None:
    """A phone that has come back on another socket is still here."""
    gone = update(guests).filter_by(player=player, socket=socket)
    gone = gone.values(socket="", here_until=int(bounds.now()))
    for guest in connection.execute(gone.returning(guests)).all():
        announce_guest(connection, guest)


def stay(connection: Connection, sockets: dict[str, str]) -> None:
    """For those connected to this worker: a socket by each guest's id."""
    these = select(guests).where(guests.c.id.in_(sockets)).with_for_update(skip_locked=True)
    found = connection.execute(these).all()
    longer = update(guests).values(here_until=int(bounds.now() + bounds.LEASE))
    connection.execute(longer.where(guests.c.id.in_([guest.id for guest in found])))
    for guest in found:
        if not guest.socket:
            connection.execute(update(guests).filter_by(id=guest.id).values(socket=sockets[guest.id]))
            announce_guest(connection, guest)


def rename(request: GuestRequest, message: dict[str, Any]) -> bool:
    shown, folded = wording.name(message.get("name"), request.terms["blocked_words"])
    if shown == request.guest.name:
        return True
    # An earlier config has no such key.
    if request.rules.is_for_bots(folded, wording.folded(request.terms.get("bot_name", "Bot"))):
        raise Refusal("name_taken")
    request.transaction.needs_open()
    request.needs_no_seat()
    # Or a name would be a way to go on talking.
    if request.muted and request.guest.name:
        raise Refusal("muted")
    try:
        request.connection.execute(
            update(guests).filter_by(id=request.guest.id).values(name=shown, folded=folded)
        )
    except IntegrityError:
        raise Refusal("name_taken") from None
    announce_guest(request.connection, request.guest)
    return False
