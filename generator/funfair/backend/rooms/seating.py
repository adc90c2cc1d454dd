"""Opening a table, and coming to it or leaving it."""

import secrets
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from funfair.backend.rooms import bounds, messages, playing, reading
from funfair.backend.rooms.guests import LIVE, GuestRequest
from funfair.backend.rooms.notices import announce
from funfair.backend.tables import games, seats
from funfair.rules.turns import Refusal


def create(request: GuestRequest, message: dict[str, Any]) -> None:
    size, terms, now = messages.whole(message, "seats"), request.terms, int(bounds.now())
    settings = request.rules.settings_for(terms, size)
    _check_may_sit(request)
    game = secrets.token_hex(8)
    setup = {"version": request.rules.VERSION, "settings": settings, "looks": terms["looks"]}
    request.connection.execute(
        insert(games).values(
            id=game,
            campaign=request.guest.campaign,
            page=request.guest.page,
            status="open",
            size=size,
            test=request.transaction.is_test,
            setup={**setup, "turn_seconds": terms["turn_seconds"]},
            number=0,
            created_at=now,
            touched_at=now,
        )
    )
    _seat(request, game, 0)


def join(request: GuestRequest, message: dict[str, Any]) -> bool:
    """Also takes back a seat that the guest has left."""
    game, occupants = playing.lock_for(request, messages.table_id(message))
    if game.status not in LIVE:
        raise Refusal("no_table")
    if mine := reading.seat_of(occupants, request.guest.player):
        if request.guest.game != game.id:
            request.needs_no_seat()
            request.go_to(game.id)
            playing.hand(request.connection, game, mine.seat, to_bot=False)
        return bool(request.guest.game == game.id)
    if game.status != "open":
        raise Refusal("started")
    _check_may_sit(request)
    _seat(request, game.id, min(set(range(game.size)) - {each.seat for each in occupants}))
    changes = {"test": game.test and request.transaction.is_test, "touched_at": int(bounds.now())}
    request.connection.execute(update(games).filter_by(id=game.id).values(changes))
    if len(occupants) + 1 == game.size:
        playing.begin(request, game)
    return False


def watch(request: GuestRequest, message: dict[str, Any]) -> bool:
    game, occupants = playing.lock_for(request, messages.table_id(message))
    if request.guest.game == game.id:
        return True
    if game.status not in LIVE:
        raise Refusal("no_table")
    request.needs_no_seat()
    watchers = request.connection.execute(reading.GAME, {"game": game.id}).one().watchers
    if watchers >= bounds.WATCHERS and not reading.seat_of(occupants, request.guest.player):
        raise Refusal("full")
    request.go_to(game.id)
    return False


def start(request: GuestRequest, message: dict[str, Any]) -> None:
    game, occupants = playing.lock_for(request, request.guest.game)
    if game.status != "open":
        raise Refusal("started")
    if reading.host(occupants) != request.guest.player:
        raise Refusal("not_host")
    request.transaction.needs_open(request.guest.page)
    playing.begin(request, game)


def resume(request: GuestRequest, message: dict[str, Any]) -> None:
    game, occupants = playing.lock_for(request, request.guest.game)
    mine = reading.seat_of(occupants, request.guest.player)
    if mine is None:
        raise Refusal("not_seated")
    if mine.bot:
        playing.hand(request.connection, game, mine.seat, to_bot=False)


def leave(request: GuestRequest, message: dict[str, Any]) -> None:
    get_up(request.connection, request.guest)
    request.go_to(None)


def get_up(connection: Connection, guest: Row[Any]) -> None:
    """An open table's seat is freed, and a bot takes one in a game. The last person closes the table."""
    game, occupants = playing.lock(connection, guest.game)
    mine = reading.seat_of(occupants, guest.player)
    if game is None or game.status not in LIVE or mine is None:
        return
    playing.hand(connection, game, mine.seat, to_bot=True)
    if all(each.socket is None for each in occupants if each.seat != mine.seat):
        # The seat stays, so that the table still counts among this hour's.
        playing.abandon(connection, game)
    elif game.status == "open":
        connection.execute(delete(seats).filter_by(game=game.id, seat=mine.seat))
    announce(connection, "table", game.id)


def _check_may_sit(request: GuestRequest) -> None:
    transaction = request.transaction
    transaction.needs_open(request.guest.page)
    request.needs_no_seat()
    # Nobody can be asked for it when the prize is given.
    if request.terms["rewards"] and transaction.form_due:
        raise Refusal("form_required", {"page": transaction.form_due})
    mine = select(func.count()).select_from(seats).filter_by(player=transaction.player)
    lately = mine.join(games, games.c.id == seats.c.game).where(games.c.created_at > int(bounds.now()) - 3600)
    if request.connection.execute(lately).scalar_one() >= bounds.TABLES_AN_HOUR:
        raise Refusal("rate_limited")
    transaction.throttle("tables")


def _seat(request: GuestRequest, game: str, seat: int) -> None:
    row = {"game": game, "seat": seat, "player": request.guest.player, "name": request.name, "bot": False}
    request.connection.execute(insert(seats), row)
    request.go_to(game)
