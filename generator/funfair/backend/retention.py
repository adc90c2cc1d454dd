"""Personal data that erases itself after the campaign's end.

The first sweep goes through every player. Later ones, a day apart, take those who have sent a form or signed
in since. A sweep's place is stored with each batch, so workers share the work and a restart loses none.
"""

import asyncio
import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TypedDict

from sqlalchemy import Connection, String, cast, exists, or_, select, update

from funfair.backend import audit_log, causes, erasure, logs
from funfair.backend.codes.code_adding import write_and_wait
from funfair.backend.config import CampaignConfig
from funfair.backend.database import upsert
from funfair.backend.service import Service
from funfair.backend.tables import campaigns, chat_lines, guests, leads, outbox, players, settings
from funfair.rules.zones import DAY

FORMAT = 1
POLL = 60  # seconds
BATCH = 25

log = logging.getLogger("funfair.erasure")


class Sweep(TypedDict):
    format: int
    due: int  # another date starts again with every player
    after: str  # the last player of the latest batch
    count: int  # erased by the sweep that is under way
    finished_at: int | None  # of the latest whole one


def due_at(config: CampaignConfig) -> int | None:
    days, ends = config.get("erase_after_days"), config["terms"]["ends"]
    return ends + days * DAY if days and ends is not None else None


def progress(connection: Connection, config: CampaignConfig) -> Sweep:
    stored = connection.scalar(select(settings.c.value).filter_by(name=_name(config)))
    found: Sweep | None = json.loads(stored or "null")
    due = due_at(config) or 0
    if found and found["format"] == FORMAT and found["due"] == due:
        return found
    return Sweep(format=FORMAT, due=due, after="", count=0, finished_at=None)


def step(service: Service) -> bool:
    """One batch for each campaign that is due. Gives whether there may be more to do."""
    now, database = service.now(), service.database
    worked = False
    for config in database.read(lambda each: each.scalars(select(campaigns.c.edition)).all()):
        if (due := due_at(config)) is None or now < due:
            continue
        sweep = database.read(progress, config)
        if sweep["finished_at"] is None or sweep["after"] or now >= sweep["finished_at"] + DAY:
            write_and_wait(database, _erase, service, config, sweep, database.read(_batch, config, sweep))
            worked = True
    return worked


def _batch(connection: Connection, config: CampaignConfig, sweep: Sweep) -> list[str]:
    query = select(players.c.id).where(players.c.campaign == config["id"], players.c.id > sweep["after"])
    if sweep["finished_at"] is not None:
        filled = or_(*(cast(column, String) != "{}" for column in leads.c["fields", "consents"]))
        query = query.where(
            or_(
                players.c.subject.is_not(None),
                exists().where(leads.c.player == players.c.id, filled),
                exists().where(guests.c.player == players.c.id, guests.c.name.is_not(None)),
                exists().where(chat_lines.c.player == players.c.id),
                players.c.id.in_(select(outbox.c.player).filter_by(campaign=config["id"])),
            )
        )
    return list(connection.scalars(query.order_by(players.c.id).limit(BATCH)))


def _erase(
    connection: Connection, service: Service, config: CampaignConfig, sweep: Sweep, batch: list[str]
) -> None:
    name, now = _name(config), service.now()
    connection.execute(upsert(connection, settings).values(name=name, value="null").on_conflict_do_nothing())
    connection.execute(select(settings).filter_by(name=name).with_for_update())
    # Another worker may have been quicker, or a load may have put the date off.
    if progress(connection, service.config(connection, config["id"])) != sweep:
        return
    since = now - config["erase_after_days"] * DAY
    count = sweep["count"] + sum(erasure.expire(service, connection, player, since) for player in batch)
    sweep = sweep.copy()
    if len(batch) == BATCH:
        sweep.update({"after": batch[-1], "count": count})
    else:
        sweep.update({"after": "", "count": 0, "finished_at": now})
        if count:
            detail = f"{count:,} player{'s' * (count > 1)}, after the end"
            audit_log.record(connection, config["id"], audit_log.AUTOMATIC, now, "erased", detail)
    connection.execute(update(settings).filter_by(name=name).values(value=json.dumps(sweep)))


def _name(config: CampaignConfig) -> str:
    return f"erasure:{config['id']}"


@asynccontextmanager
async def sweeping(service: Service) -> AsyncIterator[None]:
    task = asyncio.create_task(_watch(service))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _watch(service: Service) -> None:
    while True:
        try:
            while await asyncio.to_thread(step, service):
                pass
        except Exception as error:
            if cause := causes.outage(error):
                logs.report(cause)
            else:
                log.error("The erasure after the end waits because of a fault.", exc_info=error)
        await asyncio.sleep(POLL)
