"""A game's moves. Each is one transaction, which locks the game and stores the move under its number."""

import secrets
from typing import Any

from sqlalchemy import Connection, Row, bindparam, insert, select, update

from funfair.backend.invitations.rewards import note_table_game
from funfair.backend.rooms import bounds, messages, prizes, reading
from funfair.backend.rooms.game import RoomGame, rules_of
from funfair.backend.rooms.guests import GuestRequest
from funfair.backend.rooms.notices import announce
from funfair.backend.service import Service
from funfair.backend.tables import campaigns, games, moves, players, seats, table_plays
from funfair.rules.turns import Refusal
from funfair.rules.zones import day_of

_LOCK = select(games).where(games.c.id == bindparam("game")).with_for_update()
_SAVE = update(games).where(games.c.id == bindparam("game"))
_MOVE = insert(moves)
_PAUSED = select(campaigns.c.paused).where(campaigns.c.id == bindparam("campaign"))


def lock(connection: Connection, name: str | None) -> tuple[Row[Any] | None, reading.Rows]:
    game = connection.execute(_LOCK, {"game": name}).one_or_none() if name else None
    return game, connection.execute(reading.SEATS, {"game": game.id}).all() if game else []


def lock_for(request: GuestRequest, name: str | None) -> tuple[Row[Any], reading.Rows]:
    game, occupants = lock(request.connection, name)
    if game is None or (game.campaign, game.page) != (request.guest.campaign, request.guest.page):
        raise Refusal("no_table")
    if game.status == "abandoned" or game.setup["version"] != request.rules.VERSION:
        raise Refusal("no_table")
    return game, occupants


def begin(request: GuestRequest, game: Row[Any]) -> None:
    service, connection = request.transaction.service, request.connection
    taken = connection.scalars(select(seats.c.seat).filter_by(game=game.id)).all()
    for seat in sorted(set(range(game.size)) - set(taken)):
        connection.execute(insert(seats), {"game": game.id, "seat": seat, "name": "", "bot": True})
    dealt, state = request.rules.begin(game.setup["settings"], service.below)
    setup = {**game.setup, **dealt}
    changes = {"status": "playing", "setup": setup, "state": state, "touched_at": int(bounds.now())}
    _save(connection, game, due=_due(game) if state["turn"] in taken else None, **changes)
    _count_plays(service, connection, game)


def _count_plays(service: Service, connection: Connection, game: Row[Any]) -> None:
    config = service.config(connection, game.campaign)
    day = day_of(config["terms"]["zone"], service.now())
    seated = select(players.c.id).join(seats, seats.c.player == players.c.id).where(seats.c.game == game.id)
    for player in connection.scalars(seated.where(players.c.test_until.is_(None))).all():
        row = {"player": player, "game": game.id, "campaign": game.campaign, "day": day, "at": service.now()}
        connection.execute(insert(table_plays), row)
        note_table_game(connection, config, player, service.now())


def move(request: GuestRequest, message: dict[str, Any]) -> bool:
    """Gives whether it was a repeat."""
    number, made = messages.whole(message, "number"), message.get("move")
    game, occupants = lock_for(request, messages.table_id(message))
    mine, connection = reading.seat_of(occupants, request.guest.player), request.connection
    if mine is None or request.guest.game != game.id:
        raise Refusal("not_seated")
    if number != game.number or game.status != "playing":
        stored = select(moves.c.move).filter_by(game=game.id, number=number + 1, seat=mine.seat, by_bot=False)
        if made is None or connection.scalar(stored) != made:
            raise Refusal("out_of_step")
        return True
    if request.transaction.paused and not game.test:
        raise Refusal("paused")
    if not isinstance(made, list):
        raise Refusal("bad_request", {"message": "move: give a list."})
    if mine.bot:
        hand(connection, game, mine.seat, to_bot=False)
        occupants = connection.execute(reading.SEATS, {"game": game.id}).all()
    _make(
        request.transaction.service, connection, request.rules, game, occupants, mine.seat, made, by_bot=False
    )
    return False


def bot_move(service: Service, connection: Connection, name: str, number: int, since: float) -> None:
    """Every worker that follows a game asks for this, and the first makes the move after `number`."""
    game, occupants = lock(connection, name)
    if game is None or game.status != "playing" or game.number != number:
        return
    if (rules := rules_of(service, connection, game)) is None:
        return
    if game.setup["version"] != rules.VERSION:
        abandon(connection, game)
        return
    if is_paused(connection, game):
        return
    now, seat = bounds.now(), game.state["turn"]
    if not occupants[seat].bot:
        if (due := deadline(game, since)) > game.due:
            _save(connection, game, due=due)
            return
        if now * 1000 < game.due:
            return
        hand(connection, game, seat, to_bot=True)
        occupants = connection.execute(reading.SEATS, {"game": game.id}).all()
    made = rules.choose(game.setup["settings"], rules.public(game.state), secrets.randbelow)
    _make(service, connection, rules, game, occupants, seat, made, by_bot=True)


def is_paused(connection: Connection, game: Row[Any]) -> bool:
    """By a pause, which testers play through."""
    if game.status != "playing" or game.test:
        return False
    return bool(connection.scalar(_PAUSED, {"campaign": game.campaign}))


def deadline(game: Row[Any], since: float) -> int:
    """What `due` should be. A person has a whole turn from `since`, when the worker began, to come back."""
    due = max(int(game.due), int((since + game.setup["turn_seconds"]) * 1000))
    return _due(game) if bounds.now() > due / 1000 + bounds.LATE else due


def hand(connection: Connection, game: Row[Any], seat: int, *, to_bot: bool) -> None:
    if game.status != "playing":
        return
    connection.execute(update(seats).filter_by(game=game.id, seat=seat).values(bot=to_bot))
    # A timer that is running goes on, or leaving and coming back would hold the game for ever.
    if game.state["turn"] == seat and not to_bot and game.due is None:
        _save(connection, game, due=_due(game))
    announce(connection, "table", game.id)


def abandon(connection: Connection, game: Row[Any]) -> None:
    _save(connection, game, status="abandoned", due=None, touched_at=int(bounds.now()))


def _make(
    service: Service,
    connection: Connection,
    rules: RoomGame,
    game: Row[Any],
    occupants: reading.Rows,
    seat: int,
    made: list[Any],
    *,
    by_bot: bool,
) -> None:
    state, events = rules.apply(game.setup["settings"], game.state, seat, made)
    number, turn = game.number + 1, state["turn"]
    is_timed = turn is not None and not occupants[turn].bot
    row = {"number": number, "seat": seat, "move": made}
    told = messages.frame(
        "moved",
        table=game.id,
        **row,
        events=events,
        state=rules.public(state),
        seconds_left=game.setup["turn_seconds"] if is_timed else None,
    )
    connection.execute(_MOVE, {**row, "game": game.id, "by_bot": by_bot, "told": told})
    changes: dict[str, Any] = {"state": state, "number": number, "due": _due(game) if is_timed else None}
    if turn is None:
        changes["status"] = "over"
        prizes.give(service, connection, game, occupants, state["ranking"][0])
    if turn is None or not by_bot:
        changes["touched_at"] = int(bounds.now())
    _save(connection, game, **changes)


def _due(game: Row[Any]) -> int:
    return int((bounds.now() + game.setup["turn_seconds"]) * 1000)


def _save(connection: Connection, game: Row[Any], **changes: Any) -> None:
    connection.execute(_SAVE, {"game": game.id, **changes})
    announce(connection, "table", game.id)
    if "status" in changes:
        announce(connection, "lobby", game.campaign, game.page)
