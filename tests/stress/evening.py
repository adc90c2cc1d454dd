"""Many tables play at once on real workers, while phones drop, repeat themselves or stop reading."""

import asyncio
import json
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from random import Random

import psycopg
from psycopg.rows import dict_row

from funfair.pages.table.rules import bots
from tests.stress import rig
from tests.stress.guests import Guest, Sleeper
from tests.stress.lines import Line
from tests.stress.onlooker import Onlooker
from tests.support import campaigns, loops
from tests.support.postgres import Postgres

SEATS, WATCHERS = 3, 2
# One move in so many is sent twice, and before one in so many a phone drops.
REPEAT_EVERY, DROP_EVERY = 7, 11


@dataclass(frozen=True)
class Size:
    tables: int
    workers: int
    seconds: float  # of each stage: without sleepers, and with them
    pause: float  # between a table's moves, on average
    rounds: int = 3
    browser: bool = False

    @property
    def some(self):
        """How many tables get a sleeper, and how many play on to the end."""
        return max(1, self.tables // 10)


@dataclass
class Party:
    """What the phones at one table did and saw."""

    id: str = ""
    moves: list = field(default_factory=list)
    sent: list = field(default_factory=list)  # of each move: the time, and the stage
    heard: list = field(default_factory=list)  # by phone
    has_sleeper: bool = False
    plays_on: bool = False


@dataclass
class Record:
    parties: list
    faults: Counter = field(default_factory=Counter)
    refused: Counter = field(default_factory=Counter)
    blocked: list = field(default_factory=list)  # by sleeper: whether it really was
    painted: dict = field(default_factory=dict)  # when the browser showed each move of the first table
    games: dict = field(default_factory=dict)  # as stored, by id, each with its `moves`
    log: str = ""


class Evening:
    def __init__(self, size, port, onlooker):
        self.size, self.port, self.onlooker = size, port, onlooker
        self.record = Record([Party() for _ in range(size.tables)])
        self.stage = "calm"
        self.guests = []
        self._door = asyncio.Semaphore(10)

    async def run(self):
        parties, some = self.record.parties, self.size.some
        for party in parties[-some:]:
            party.has_sleeper = party.plays_on = True
        try:
            seated = [await self._gather(parties[0])]
            # Before the others: a phone lists only the newest tables.
            if self.onlooker:
                await asyncio.to_thread(self.onlooker.watch, parties[0].id)
            seated += await asyncio.gather(*map(self._gather, parties[1:]))
            sleepers = [await self._guest(Sleeper) for _ in range(some)]
            async with asyncio.TaskGroup() as tasks:
                for number, (party, guests) in enumerate(zip(parties, seated, strict=True)):
                    tasks.create_task(self._play(party, guests, Random(number)))
                await asyncio.sleep(self.size.seconds)
                self.stage = "between"
                naps = [
                    each.fall_asleep(party.id) for each, party in zip(sleepers, parties[-some:], strict=True)
                ]
                self.record.blocked = await asyncio.gather(*naps)
                self.stage = "blocked"
                await asyncio.sleep(self.size.seconds)
                self.stage = "last"
            self.record.refused.update(
                each for guests in seated for guest in guests for each in guest.refused
            )
        finally:
            for guest in self.guests:
                guest.drop()

    async def _guest(self, kind=Guest):
        with closing(Line(self.port)) as line:
            status, body = await line.post("/v1/fair/players")
        assert status in (200, 201), body
        self.record.faults["arrived"] += 1
        guest = kind(self.port, json.loads(body)["token"], f"Guest {self.record.faults['arrived']}")
        await guest.arrive()
        self.guests.append(guest)
        return guest

    async def _gather(self, party):
        """The players by seat, and then the watchers."""
        async with self._door:
            guests = [await self._guest() for _ in range(SEATS + WATCHERS)]
            party.id = (await guests[0].ask("table", "create", seats=SEATS))["id"]
            for place, guest in enumerate(guests[1:], 1):
                await guest.ask("table", "join" if place < SEATS else "watch", table=party.id)
            for guest in guests:
                await guest.until(lambda guest=guest: guest.state)
        party.heard = [guest.heard for guest in guests]
        return sorted(guests[:SEATS], key=lambda guest: guest.latest["table"]["seat"]) + guests[SEATS:]

    async def _play(self, party, guests, luck):
        settings, state = guests[0].latest["table"]["settings"], guests[0].state
        while state["turn"] is not None and (self.stage != "last" or party.plays_on):
            pause = 0.01 if self.stage == "last" else self.size.pause
            await asyncio.sleep(pause * luck.uniform(0.5, 1.5))
            mover, number = guests[state["turn"]], len(party.moves)
            asked = {
                "table": party.id,
                "number": number,
                "move": bots.choose(settings, state, luck.randrange),
            }
            # Offset by the table, so that they don't all drop at once.
            beat = number + self.record.parties.index(party)
            dropped = luck.choice(guests) if beat % DROP_EVERY == 3 else None
            if dropped and dropped is not mover:
                dropped.drop()
            party.moves.append(asked["move"])
            party.sent.append((time.time(), self.stage))
            await mover.send("move", **asked)
            if dropped:
                # A mover who drops can't know whether the move arrived, so sends it again.
                dropped.drop()
                await dropped.connect()
                await dropped.until(lambda dropped=dropped: "table" in dropped.latest)
                self.record.faults["dropped"] += 1
            if dropped is mover or beat % REPEAT_EVERY == 2:
                await mover.send("move", **asked)
                self.record.faults["repeated"] += 1
            for guest in guests:
                await guest.until(lambda guest=guest, number=number: guest.number > number)
            state = mover.state


def campaign(folder, size, port=1):
    text = f"""
    id: fair
    title: Stress
    backend: {{url: 'http://127.0.0.1:{port}', {rig.LIMITS}}}
    pages: [{{id: game, type: table, rounds: {size.rounds}, turn_time: 300s}}]
    """
    return campaigns.write(folder / "fair", text)


def hold(folder, size, patience):
    """`patience` is in seconds."""
    with closing(Postgres(durable=True)) as postgres:
        url = postgres.new_database()
        with rig.backend(campaign(folder, size), url, size.workers, folder / "log") as server:
            site = size.browser and campaigns.build(campaign(folder, size, server.port), folder / "site")
            with closing(Onlooker(site)) as onlooker:
                evening = Evening(size, server.port, onlooker if site else None)
                loops.run(asyncio.wait_for(evening.run(), patience))
                record = evening.record
                record.painted = onlooker.painted() if site else {}
            with psycopg.connect(url, row_factory=dict_row) as connection:
                record.games = {
                    row["id"]: {**row, "moves": []} for row in connection.execute("SELECT * FROM games")
                }
                for row in connection.execute("SELECT game, move FROM moves ORDER BY number"):
                    record.games[row["game"]]["moves"].append(row["move"])
    record.log = (folder / "log").read_text()
    return record
