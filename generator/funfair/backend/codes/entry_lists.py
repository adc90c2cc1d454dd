"""Makes the entry codes in the database those of a campaign's lists, a few at a time."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, select, text

from funfair.backend.codes import code_lists
from funfair.backend.codes.code_adding import BATCH, batch_writer, batches
from funfair.backend.database import Database
from funfair.backend.outbox import in_index_order
from funfair.backend.tables import code_lists as known_lists
from funfair.backend.tables import entry_codes
from funfair.campaign.model import Campaign
from funfair.reading.entry_codes import folded
from funfair.rules.tasks import PREFIX

_ROW = entry_codes.c
# A code follows its list to a task of another name, and stays used if it was.
_ADD = """
    INSERT INTO entry_codes (campaign, code, task) SELECT :campaign, value, :task FROM {} WHERE true
    ON CONFLICT (campaign, code) DO UPDATE SET task = excluded.task WHERE entry_codes.task <> excluded.task
"""
_ADD_IN = {
    "sqlite": text(_ADD.format("json_each(:codes)")),
    "postgresql": text(_ADD.format("json_array_elements_text(CAST(:codes AS json))")),
}


def load(database: Database, campaign: Campaign) -> list[str]:
    """Gives a note for each list. One that was loaded last time is not read again."""
    lists = {name: task.codes for name, task in campaign.tasks.items() if task.codes}
    digests = {PREFIX + name: listed.digest for name, listed in lists.items()}
    loaded = database.write(_keep_known, campaign.id, digests)
    changed = {name: listed for name, listed in lists.items() if PREFIX + name not in loaded}
    # Sorted, so that the index is written once, from one end to the other.
    wanted = {name: sorted(map(folded, listed.lines)) for name, listed in changed.items()}
    # All are added before any is withdrawn, since a code may have moved to another list.
    new = {name: _add(database, campaign.id, name, codes) for name, codes in wanted.items()}
    notes = []
    for name, listed in lists.items():
        notes.append(f"{name}: {new.get(name, 0):,} new entry codes, of {listed.taken}")
        if name in wanted and (gone := _withdraw(database, campaign.id, name, set(wanted.pop(name)))):
            notes.append(
                f'Warning: {gone:,} unused codes of "{name}" have left its list, and no longer work.'
            )
        code_lists.remember(database, campaign.id, PREFIX + name, listed, lists.values())
    return notes


def _keep_known(connection: Connection, campaign: str, digests: dict[str, str | None]) -> set[str]:
    """Forgets the lists that are no longer the campaign's, and gives the tasks whose list still is."""
    kept = set()
    known = select(known_lists.c.prize, known_lists.c.digest).filter_by(campaign=campaign)
    for name, digest in connection.execute(known.where(known_lists.c.prize.startswith(PREFIX))).all():
        if digests.get(name) == digest:
            kept.add(name)
        else:
            connection.execute(delete(known_lists).filter_by(campaign=campaign, prize=name, digest=digest))
    return kept


def _add(database: Database, campaign: str, task: str, codes: Iterable[str]) -> int:
    def add(connection: Connection, batch: list[str]) -> int:
        values = {"campaign": campaign, "task": task, "codes": json.dumps(batch)}
        return connection.execute(_ADD_IN[connection.dialect.name], values).rowcount

    size, write = batch_writer(database)
    return sum(write(database, add, batch) for batch in batches(codes, size))


def _withdraw(database: Database, campaign: str, task: str, listed: Collection[str]) -> int:
    """A list that was replaced may have leaked, or have been guessable."""
    unused = (_ROW.campaign == campaign) & (_ROW.task == task) & _ROW.used_at.is_(None)

    def remove(connection: Connection, batch: list[str]) -> int:
        return connection.execute(delete(entry_codes).where(unused, _ROW.code.in_(batch))).rowcount

    count, last, write = 0, "", batch_writer(database)[1]
    while page := database.read(_page, campaign, last):
        last = page[-1].code
        if gone := [row.code for row in page if row.task == task and row.code not in listed]:
            count += write(database, remove, gone)
    return count


def _page(connection: Connection, campaign: str, after: str) -> Sequence[Row[Any]]:
    later = select(_ROW.code, _ROW.task).where(_ROW.campaign == campaign, _ROW.code > after)
    return in_index_order(connection, later.order_by(_ROW.code).limit(BATCH)).all()
