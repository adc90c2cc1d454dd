"""Players race for entry codes, spend their points and win moments, while a worker and PostgreSQL crash."""

import asyncio
import csv
import time
import uuid
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta

from funfair.making_codes import write_codes
from funfair.reading.entry_codes import folded
from tests.stress import rig
from tests.stress.record import Record
from tests.stress.storm import Storm, read
from tests.support import campaigns, loops
from tests.support.postgres import Postgres

TABLES = ("players", "answers", "wins", "stock", "entry_codes", "moments")
POINTS = 10  # that a code gives, and that a mug costs
# Each player tries two codes of their own and two of the next player's, three exchanges and three plays.
TAPS = 10


class Market(Storm):
    def __init__(self, record, server, postgres, codes):
        super().__init__(record, server, postgres)
        self.codes = codes

    async def run(self):
        taps = []
        for place, token in enumerate(await self.join(self.size.plays // TAPS)):
            codes = self.codes[2 * place : 2 * place + 4]
            asked = [("rewards", {"id": "task:packs", "code": code}) for code in codes]
            asked += [("plays", {"page": "spin"})] * 3 + [("rewards", {"id": "offer:shop:mug"})] * 3
            taps += [(token, uuid.uuid4().hex, *each) for each in asked]
        taps, crash, crashed = list(enumerate(taps)), len(taps) // 2, asyncio.Event()
        await asyncio.gather(
            self.share(taps[:crash], self.play, self.size.clients),
            self.share(taps[crash:], self.play, self.size.clients, crashed),
            self.break_things(crash, crashed),
        )


def mugs(size):
    return size.plays // TAPS // 2


def campaign(folder, size):
    """A third of the moments are due at once, and more come as it runs."""
    now, players = datetime.now(UTC), size.plays // TAPS
    text = f"""
    id: fair
    title: Stress
    timezone: UTC
    starts: {now - timedelta(minutes=10):%Y-%m-%d %H:%M}
    ends: {now + timedelta(minutes=20):%Y-%m-%d %H:%M}
    backend: {{url: 'http://127.0.0.1:1', {rig.LIMITS}}}
    prizes:
      bike: {{name: Bike, stock: {players}}}
      mug: {{name: Mug, stock: {mugs(size)}}}
    draws: {{lucky: {{odds: {{bike: moments}}}}}}
    tasks: {{packs: {{type: code, name: Packs, codes: packs.csv, points: {POINTS}}}}}
    pages:
      - {{id: spin, type: wheel, draw: lucky}}
      - {{id: shop, type: exchange, offers: {{mug: {{price: {{points: {POINTS}}}, prize: mug}}}}}}
    """
    write_codes(folder / "packs.csv", 2 * players + 2)
    return campaigns.write(folder, text)


def trade(folder, size):
    record, source = Record(size), campaign(folder / "fair", size)
    codes = [row["code"] for row in csv.DictReader((folder / "fair/packs.csv").read_text().splitlines())]
    with closing(Postgres(durable=True)) as postgres:
        url = postgres.new_database()
        with rig.backend(source, url, size.workers, folder / "log") as server:
            started = time.monotonic()
            loops.run(asyncio.wait_for(Market(record, server, postgres, codes).run(), size.patience))
            record.seconds = time.monotonic() - started
        record.tables = {table: read(url, table) for table in TABLES}
    return record


def audit(record):
    """Gives each claim, and whether it holds."""
    tables, heard = record.tables, record.heard
    done = {tap: body for tap, answers in heard.items() for status, body in answers if status == 200}
    refused = Counter(
        body["error"] for answers in heard.values() for status, body in answers if status != 200
    )
    entered = [(folded(code), tap[0]) for tap in done if (code := record.asked[tap].get("code"))]
    points = Counter(player for _, player in entered)
    points.subtract(tap[0] for tap in done if record.asked[tap].get("id") == "offer:shop:mug")
    won = Counter(win["prize"] for win in tables["wins"])
    bikes = {win["id"]: win for win in tables["wins"] if win["prize"] == "bike"}
    closed = [moment for moment in tables["moments"] if moment["closed_at"] is not None]
    waiting = [moment["at"] for moment in tables["moments"] if moment["closed_at"] is None]
    first_play = min(body["now"] for tap, body in done.items() if "page" in record.asked[tap])
    return {
        "a worker and PostgreSQL crashed under load": record.retried["database", "unavailable"] > 0
        and any(wrong == "a broken connection" for _, wrong in record.retried),
        "players raced for codes, and tried to overspend": refused["code_used"]
        > 0
        < refused["cannot_afford"],
        "every entry code was used once, by the player who was told so": Counter(entered)
        == Counter((row["code"], row["player"]) for row in tables["entry_codes"]),
        "every balance is what codes gave, less what exchanges took": all(
            0 <= POINTS * points[row["id"]] == row["state"]["purse"].get("points", 0)
            for row in tables["players"]
        ),
        "the offer sold out, to the last unit": won["mug"] == mugs(record.size) and refused["gone"] > 0,
        "each moment gave one win, and none before its time": bool(closed)
        and Counter(moment["win"] for moment in closed) == Counter(bikes.keys())
        and all(moment["at"] <= bikes[moment["win"]]["at"] for moment in closed),
        "no moment that was due at the start is left": all(at > first_play for at in waiting),
        "the stock taken equals the wins": won
        == sum((Counter({lane["prize"]: lane["won"]}) for lane in tables["stock"]), Counter()),
        "every answer is stored, and no other": done
        == {(row["player"], row["key"]): row["answer"] for row in tables["answers"]},
    }
