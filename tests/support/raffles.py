"""A campaign with a raffle, and the published ranking worked out the plain way."""

import csv
import hashlib

from funfair.backend import erasure
from funfair.backend.raffles import drawing

RAFFLE = """
title: Autumn fair
timezone: Asia/Shanghai
ends: 2030-11-11
chances: {per_day: 9}
prizes:
  trip: {name: A weekend in Lisbon, icon: ✈️, stock: 2, codes: trips.txt, claim: address}
  coupon: {name: Free delivery, code: AUTUMN-5}
raffles:
  final: {name: The grand draw, prize: trip, winners: 2, reserves: 3}
pages:
  - {id: board, type: dice, cells: {6: {prize: coupon}}}
  - {id: address, type: form, fields: [{id: name, label: Name}]}
"""
FILES = {"trips.txt": "TRIP-1\nTRIP-2\nTRIP-3\nTRIP-4\n"}
SOURCE = "Saturday's lottery, lowest number first"


def close(backend, name="final"):
    return drawing.close(backend.service, backend.database.read(backend.service.config, "fair"), name, SOURCE)


def draw(backend, seed="4 8 15 16 23 42", name="final"):
    return drawing.draw(backend.service, "fair", name, seed)


def erase(backend, player):
    its_id = player.headers["Authorization"].split()[1].partition(".")[0]
    backend.database.run(lambda each: erasure.erase(backend.service, each, its_id))


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def ranking(entries_csv, seed):
    rows = list(csv.DictReader(entries_csv.splitlines()))
    digest, firsts = sha256(entries_csv), {}
    for row in sorted(rows, key=lambda row: sha256(f"{digest}\n{seed}\n{row['entry']}")):
        firsts.setdefault(row["entrant"], row["entry"])
    return list(firsts.values())
