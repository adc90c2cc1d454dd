"""What a finished game gives, in the transaction of its last move."""

from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Row, select, update

from funfair.backend import events, stock
from funfair.backend.config import receivers
from funfair.backend.lanes import lane_of
from funfair.backend.rooms.reading import Rows
from funfair.backend.service import Service
from funfair.backend.tables import moves, seats
from funfair.backend.transaction import PlayerTransaction, open_player
from funfair.rules import turns
from funfair.rules.grants import Occasion
from funfair.rules.turns import Refusal


def give(service: Service, connection: Connection, game: Row[Any], occupants: Rows, winner: int) -> None:
    config = service.config(connection, game.campaign)
    terms = config.get("tables", {}).get(game.page)
    if terms is None or not (terms["rewards"] or receivers(config, "play")):
        return
    # Two games may end at once, so all players are locked in order, and before any stock.
    transactions: dict[int, PlayerTransaction] = {}
    for occupant in sorted(_deserving(connection, game, occupants), key=lambda each: each.player):
        # A test link may have run out.
        with suppress(Refusal):
            transactions[occupant.seat] = open_player(service, connection, occupant.player, lock=True)
    lane = lane_of(game.id)
    stock.lock(connection, game.campaign, lane)
    # The winner is first to what stock is left.
    for seat in sorted(transactions, key=lambda each: each != winner):
        transaction, told = transactions[seat], []
        transaction.lane = lane
        for deed in ("win", "finish") if seat == winner else ("finish",):
            if reward := terms["rewards"].get(deed):
                # They have had it already, or the campaign has ended.
                with suppress(Refusal):
                    told.append({"id": reward["id"], **transaction.decide(_give, reward, present=False)})
        events.tell_of_play(transaction, game.page, told)
        transaction.save()
        connection.execute(update(seats).filter_by(game=game.id, seat=seat).values(rewards=told))


def _give(reward: turns.Reward, player: turns.Player, occasion: Occasion) -> tuple[turns.Player, turns.Turn]:
    """A game that began in time may end after its page has shut."""
    return turns.give(reward, player, {**occasion, "terms": {**occasion["terms"], "windows": {}}})


def _deserving(connection: Connection, game: Row[Any], occupants: Rows) -> list[Row[Any]]:
    """Those who made their seat's last move, and at least half of all its moves."""
    by_bot: dict[int, list[bool]] = {}
    made = select(moves.c.seat, moves.c.by_bot).filter_by(game=game.id).order_by(moves.c.number)
    for row in connection.execute(made):
        by_bot.setdefault(row.seat, []).append(row.by_bot)
    return [
        each
        for each in occupants
        if not each.bot and (own := by_bot.get(each.seat)) and not own[-1] and 2 * sum(own) <= len(own)
    ]
