"""The lists whose codes are all in the database, and what a campaign's check needs to know of each."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from sqlalchemy import Connection, Engine, create_engine, select
from sqlalchemy.exc import DBAPIError

from funfair.backend.codes import code_adding
from funfair.backend.database import Database, upsert
from funfair.backend.tables import code_lists
from funfair.campaign.model import Campaign
from funfair.errors import JobError
from funfair.reading.code_list import CodeList
from funfair.reading.known_codes import KnownList, recalling
from funfair.reading.problems import Problem

FORMAT = 1


class Facts(TypedDict):
    format: int
    count: int
    taken: str
    warnings: list[dict[str, Any]]
    prizes: list[str]  # that have its codes
    apart_from: list[str]  # the digests of the lists that it was checked beside
    barcode: NotRequired[str]  # that was found to hold all its codes


def add(database: Database, campaign: Campaign, prize: str, set_aside: int | None = None) -> int:
    """Gives how many of a prize's codes were new. Its list is known only once the last of them is in."""
    listed = campaign.prizes[prize].codes
    assert listed
    added = code_adding.Added()
    if not _facts(database, campaign.id, prize, listed):
        added = code_adding.add_codes(database, campaign.id, prize, listed.lines, set_aside)
    beside = (other.codes for other in campaign.prizes.values())
    remember(database, campaign.id, prize, listed, beside, added.prizes, campaign.prizes[prize].barcode)
    return added.new


def remember(
    database: Database,
    campaign: str,
    owner: str,
    listed: CodeList,
    beside: Iterable[CodeList | None],
    prizes: Iterable[str] = (),
    barcode: str | None = None,
) -> None:
    """`owner` is a prize, or `task:` and the id of a task."""
    before = _facts(database, campaign, owner, listed)
    facts = (
        before.copy()
        if before
        else Facts(
            format=FORMAT,
            count=len(listed.lines),
            taken=listed.taken,
            warnings=[asdict(warning) for warning in listed.warnings],
            prizes=sorted(prizes),
            apart_from=[],
        )
    )
    facts["apart_from"] = sorted(
        other.digest for other in beside if other and other is not listed and other.digest
    )
    if barcode:
        facts["barcode"] = barcode
    if listed.digest and facts != before:
        database.write(_store, {"campaign": campaign, "prize": owner, "digest": listed.digest}, facts)


def _facts(database: Database, campaign: str, owner: str, listed: CodeList) -> Facts | None:
    stored = select(code_lists.c.facts).filter_by(campaign=campaign, prize=owner, digest=listed.digest)
    facts: Facts | None = database.read(lambda connection: connection.scalar(stored))
    return facts if facts and facts["format"] == FORMAT else None


def _store(connection: Connection, key: dict[str, Any], facts: Facts) -> None:
    new = upsert(connection, code_lists).values(**key, facts=facts)
    connection.execute(new.on_conflict_do_update(index_elements=list(key), set_={"facts": facts}))


@contextmanager
def known_from(url: str) -> Iterator[None]:
    """Campaigns that are checked meanwhile skip the lists that this database has.

    It is only read, since a campaign may turn out to be bad. If it can't be, every list is read as usual,
    and whoever opens it next says what is wrong.
    """
    engine = _existing(url)

    def recall(digest: str) -> KnownList | None:
        nonlocal engine
        try:
            return _known(engine, digest) if engine else None
        except DBAPIError:
            assert engine
            engine.dispose()
            engine = None
            return None

    try:
        with recalling(recall):
            yield
    finally:
        if engine:
            engine.dispose()


def _existing(url: str) -> Engine | None:
    try:
        engine = Database(url).engine
    except JobError:
        return None
    if engine.name != "sqlite":
        return engine
    # The backend's own connections would make the file, or change its journal mode.
    return create_engine(engine.url) if Path(engine.url.database or "").is_file() else None


def _known(engine: Engine, digest: str) -> KnownList | None:
    with engine.connect() as connection:
        rows = connection.execute(select(code_lists).filter_by(digest=digest)).all()
    if not (rows := [row for row in rows if row.facts["format"] == FORMAT]):
        return None
    facts: Facts = rows[0].facts
    return KnownList(
        facts["count"],
        facts["taken"],
        tuple(Problem(**{**warning, "keys": ()}) for warning in facts["warnings"]),
        frozenset(other for row in rows for other in row.facts["apart_from"]),
        partial(_may_hold, engine, rows[0].campaign, facts["prizes"]),
        frozenset(row.facts["barcode"] for row in rows if "barcode" in row.facts),
    )


def _may_hold(engine: Engine, campaign: str, prizes: list[str], asked: Iterable[str]) -> bool:
    try:
        for batch in code_adding.batches(asked):
            with engine.connect() as connection:
                found = code_adding.find(connection, campaign, batch)
            if any(prize in prizes for prize, _ in found.values()):
                return True
    except DBAPIError:
        return True
    return False
