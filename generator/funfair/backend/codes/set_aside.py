"""Keeping back the codes that may have been given since a backup.

Such a code counts as given. Its `set_aside` is the number of the restore, or minus that if a file named it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, func, or_, select, update

from funfair.backend import stock
from funfair.backend.codes import code_adding, code_lists, code_records, codes_left, restore_bounds, restores
from funfair.backend.codes.restore_bounds import Bound
from funfair.backend.codes.restores import EVERY_PRIZE, Restore
from funfair.backend.database import Database
from funfair.backend.tables import codes
from funfair.campaign.model import Campaign
from funfair.campaign.terms import offset_changes

# For a code that a file names, and that neither the backup nor the campaign has.
NO_PRIZE = ""


@dataclass
class Outcome:
    prize: str
    bound: Bound
    reaches_later_lists: bool
    aside: int
    put_back: int
    left: int
    won: int


def apply(
    database: Database, campaign: Campaign, restore: Restore, named: Iterable[Iterable[str]]
) -> tuple[list[Outcome], int]:
    """Gives each prize's outcome, and how many codes the `named` lists have added to them.

    It works out what should be aside and makes it so, which is why a repeat only finishes what is undone.
    """
    database.write(restores.store, campaign.id, restore)
    database.write(codes_left.forget_totals, campaign.id)
    if restore["last_id"] is None:
        # Or the next load would take them for new ones. Those that can't have been given are put back below.
        for name, prize in campaign.prizes.items():
            if prize.codes:
                code_lists.add(database, campaign, name, set_aside=restore["number"])
        restore["last_id"] = database.read(code_records.last_id)
        database.write(restores.store, campaign.id, restore)
    more = sum(_set_aside_named(database, campaign.id, -restore["number"], each) for each in named)
    bounds = _bounds(campaign, restore)
    outcomes = [_settle(database, campaign.id, restore, prize, bound) for prize, bound in bounds.items()]
    restore["open_ended"] = [outcome.prize for outcome in outcomes if outcome.reaches_later_lists]
    database.write(restores.store, campaign.id, restore)
    database.write(codes_left.forget_totals, campaign.id)
    return outcomes, more


def every(connection: Connection, campaign: str) -> Iterator[Sequence[str]]:
    """Each code that is aside, after any restore, with its prize."""
    aside = select(codes.c.code, codes.c.prize).filter_by(campaign=campaign).where(codes.c.set_aside != 0)
    yield from connection.execute(aside.order_by(codes.c.id).execution_options(yield_per=10_000))


def _bounds(campaign: Campaign, restore: Restore) -> dict[str, Bound]:
    if restore["everything"]:
        return dict.fromkeys(restore["prizes"], Bound(None, "none"))
    zone, told = offset_changes(campaign.timezone), restore["most_wins"]
    not_before = restore["backup_time"] or restore["first_visit"]
    return {
        prize: restore_bounds.bound(scope, zone, not_before, told.get(prize, told.get(EVERY_PRIZE)))
        for prize, scope in restore["prizes"].items()
    }


def _settle(database: Database, campaign: str, restore: Restore, prize: str, bound: Bound) -> Outcome:
    number = restore["number"]

    def ids(connection: Connection, which: ColumnElement[bool]) -> list[int]:
        found = select(codes.c.id).filter_by(campaign=campaign, prize=prize)
        return list(connection.scalars(found.where(which, codes.c.id <= restore["last_id"]).order_by("id")))

    is_free, is_aside = ~codes.c.given, codes.c.set_aside == number
    is_aside_or_named = func.abs(codes.c.set_aside) == number
    in_order = database.read(ids, or_(is_free, is_aside_or_named))
    most = bound.wins and bound.wins + restore["spare"]
    # The backup's codes were given first, and in order. Nothing says in what order later ones were added.
    reaches_later_lists = most is None or most > restore["prizes"][prize]["codes"]
    doubtful = in_order if reaches_later_lists else in_order[:most]
    last = doubtful[-1] if doubtful else 0
    _mark(database, database.read(ids, is_free & (codes.c.id <= last)), is_free, number)
    put_back = _mark(database, database.read(ids, is_aside & (codes.c.id > last)), is_aside, None)
    totals = database.read(stock.totals, campaign)
    return Outcome(
        prize,
        bound,
        reaches_later_lists,
        aside=len(database.read(ids, is_aside_or_named)),
        put_back=put_back,
        left=database.read(codes_left.count, campaign, prize),
        won=totals[prize].won if prize in totals else 0,
    )


def _set_aside_named(database: Database, campaign: str, mark: int, named: Iterable[str]) -> int:
    count = 0
    for batch in code_adding.batches(named):
        ids = [number for _, number in database.read(code_adding.find, campaign, batch).values()]
        count += _mark(database, ids, or_(~codes.c.given, codes.c.set_aside == -mark), mark)
        count += code_adding.add_codes(database, campaign, NO_PRIZE, batch, mark).new
    return count


def _mark(database: Database, ids: list[int], still: ColumnElement[bool], mark: int | None) -> int:
    def change(connection: Connection, batch: list[int]) -> int:
        # The range keeps PostgreSQL from going through the whole table for so long a list.
        near = codes.c.id.between(min(batch), max(batch))
        these = update(codes).where(near, codes.c.id.in_(batch), still)
        return connection.execute(these.values(given=mark is not None, set_aside=mark)).rowcount

    return sum(code_adding.write_and_wait(database, change, batch) for batch in code_adding.batches(ids))
