"""Closing a raffle, and drawing it. Each happens once, and asking for the same again changes nothing."""

import hashlib

from sqlalchemy import Connection, insert, literal, select, update

from funfair import audit
from funfair.backend import audit_log
from funfair.backend.audit_log import COMMAND
from funfair.backend.config import CampaignConfig
from funfair.backend.database import upsert
from funfair.backend.raffles import entries, records
from funfair.backend.raffles.places import Places
from funfair.backend.raffles.records import Record
from funfair.backend.service import Service
from funfair.backend.tables import raffle_entrants, raffle_places, raffles
from funfair.errors import JobError


def close(service: Service, config: CampaignConfig, raffle: str, source: str, who: str = COMMAND) -> Record:
    records.checked_text(source, "source")
    record = service.database.write(_freeze, config, raffle, source, service.now(), who)
    if record.source != source:
        raise JobError(f'This raffle was closed already, with the source "{record.source}". That stands.')
    return with_digest(service, record)


def _freeze(
    connection: Connection, config: CampaignConfig, raffle: str, source: str, now: int, who: str
) -> Record:
    """The terms are kept too, so that a later load can't change how many win."""
    this = {"campaign": config["id"], "raffle": raffle}
    if terms := config.get("raffles", {}).get(raffle):
        row = {**this, "terms": terms, "source": source, "closed_at": now, "entries": 0, "entrants": 0}
        new = upsert(connection, raffles).values(row).on_conflict_do_nothing()
        if connection.scalar(new.returning(raffles.c.raffle)) is not None:
            # One statement, so a play that is under way is either in it or after it.
            standing = entries.by_entrant(config["id"], terms["entries"])
            rows = select(literal(config["id"]), literal(raffle), *standing.c)
            connection.execute(insert(raffle_entrants).from_select(list(raffle_entrants.c), rows))
            count, people = entries.totals(connection, select(raffle_entrants).filter_by(**this).subquery())
            connection.execute(update(raffles).filter_by(**this).values(entries=count, entrants=people))
            audit_log.record(connection, config["id"], who, now, "closed a raffle", raffle)
    return _closed(connection, config["id"], raffle)


def with_digest(service: Service, record: Record) -> Record:
    """It is worked out after the close, so that plays don't wait for it."""

    def store(connection: Connection, digest: str) -> Record:
        this = update(raffles).filter_by(campaign=record.campaign, raffle=record.raffle)
        connection.execute(this.filter_by(digest=None).values(digest=digest))
        return _closed(connection, record.campaign, record.raffle)

    if record.digest:
        return record
    return service.database.write(store, service.database.read(_digest, service, record))


def _digest(connection: Connection, service: Service, record: Record) -> str:
    digest = hashlib.sha256()
    for chunk in records.entries_file(service, connection, record):
        digest.update(chunk)
    return digest.hexdigest()


def draw(service: Service, campaign: str, raffle: str, seed: str, who: str = COMMAND) -> tuple[Record, bool]:
    """Also says whether this call drew it. Every winner gets their win, or nothing happens."""
    records.checked_text(seed, "seed")
    record, is_new = with_digest(service, service.database.read(_closed, campaign, raffle)), False

    def rank(connection: Connection) -> list[audit.Entry]:
        if _digest(connection, service, record) != record.digest:
            raise JobError(
                "The database no longer has the entries that it had at the close. Restore a backup."
            )
        listed = entries.by_player(service, connection, campaign, raffle)
        return audit.ranked(listed, record.digest, seed, record.terms["winners"] + record.terms["reserves"])

    def settle(connection: Connection, order: list[audit.Entry]) -> tuple[Record, bool]:
        this = {"campaign": campaign, "raffle": raffle}
        first = update(raffles).filter_by(**this, seed=None).values(seed=seed, drawn_at=service.now())
        is_first = bool(connection.execute(first).rowcount)
        if is_first:
            audit_log.record(connection, campaign, who, service.now(), "drew a raffle", raffle)
        if is_first and order:
            rows = [
                {**this, "place": place, "entry": entry, "player": player}
                for place, (entry, player) in enumerate(order, 1)
            ]
            connection.execute(insert(raffle_places), rows)
            Places(service, connection, record).give_to_winners()
        return _closed(connection, campaign, raffle), is_first

    if record.seed is None:
        record, is_new = service.database.write(settle, service.database.read(rank))
    if record.seed != seed:
        raise JobError(f'This raffle was drawn already, with the seed "{record.seed}". It is drawn once.')
    return record, is_new


def pass_on(
    service: Service, campaign: str, raffle: str, entry: str, note: str = "", who: str = COMMAND
) -> str:
    """Takes back the unclaimed win of this entry. Gives the entry that now has it."""

    def work(connection: Connection) -> str:
        record = records.find(connection, campaign, raffle, lock=True)
        if record is None or record.seed is None:
            raise JobError("This raffle has not been drawn, so nobody has a prize to pass on.")
        to = Places(service, connection, record).pass_on(entry, note and records.checked_text(note, "note"))
        audit_log.record(connection, campaign, who, service.now(), "passed a prize on", f"{raffle}, to {to}")
        return to

    return service.database.write(work)


def _closed(connection: Connection, campaign: str, raffle: str) -> Record:
    if (record := records.find(connection, campaign, raffle)) is None:
        raise JobError("This raffle is still open. Close it first, and publish its entries.")
    return record
