"""What a player is told of each raffle."""

from sqlalchemy import Table, distinct, func, select

from funfair.backend.raffles import entries
from funfair.backend.raffles.records import Record
from funfair.backend.tables import players, raffle_entrants, raffle_places, raffles
from funfair.backend.transaction import Answer, PlayerTransaction


def of(transaction: PlayerTransaction) -> dict[str, Answer]:
    connection, config = transaction.connection, transaction.config
    before = connection.scalars(select(players.c.id).filter_by(member=transaction.player))
    selves = [transaction.player, *before]
    closed = {row.raffle: row for row in connection.execute(select(raffles).filter_by(campaign=config["id"]))}
    names = [name for name in config["raffles"] if name in closed]

    def own(table: Table) -> list[Record]:
        query = select(table).filter_by(campaign=config["id"]).where(table.c.raffle.in_(names))
        return list(connection.execute(query.where(table.c.player.in_(selves)))) if names else []

    listed, placed = own(raffle_entrants), own(raffle_places)
    found = {name: _closed(transaction, closed[name], listed, placed) for name in names}
    if len(found) < len(config["raffles"]):
        day, is_play = entries.plays(config["id"], selves).c["day", "is_play"]
        plays, days, last = connection.execute(
            select(func.sum(is_play), func.count(distinct(day)), func.max(day))
        ).one()
        counts = {"per_play": int(plays or 0), "per_day": days, "per_player": min(days, 1)}
        for name in config["raffles"].keys() - closed:
            found[name] = {
                "status": "open",
                "entries": counts[config["raffles"][name]["entries"]],
                "entrants": [entries.Pseudonyms(transaction.service, config["id"], name).of(selves[0])],
                "plays": transaction.state["purse"]["plays"],
                "last_day": last,
            }
    return found


def _closed(
    transaction: PlayerTransaction, record: Record, listed: list[Record], placed: list[Record]
) -> Answer:
    listed, placed = ([row for row in rows if row.raffle == record.raffle] for rows in (listed, placed))
    pseudonyms = entries.Pseudonyms(transaction.service, record.campaign, record.raffle)
    found = {
        "status": "closed" if record.seed is None else "drawn",
        "entries": sum(row.entries for row in listed),
        "entrants": sorted(pseudonyms.of(row.player) for row in listed),
        "total": record.entries,
        "source": record.source,
        "sha256": record.digest,
        "seed": record.seed,
    }
    if record.seed is not None and listed:
        best = min(placed, key=lambda row: (bool(row.why), row.place), default=None)
        found |= _outcome(best, record.terms["winners"])
    return found


def _outcome(place: Record | None, winners: int) -> Answer:
    if place is None:
        return {"outcome": "lost"}
    if place.why:
        return {"outcome": "passed"}
    return (
        {"outcome": "won", "win": place.win}
        if place.win
        else {"outcome": "reserve", "reserve": place.place - winners}
    )
