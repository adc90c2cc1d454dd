"""What is stored of a raffle from its close, and the two files that publish it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from funfair import audit
from funfair.backend.raffles import entries
from funfair.backend.service import Service
from funfair.backend.tables import raffle_places, raffles
from funfair.errors import JobError

# What copying from a web page brings along.
UNSEEN = re.compile(r"[\u00a0\u00ad\u2000-\u200c\u200e\u200f\u2028-\u202f\u2060-\u2069\ufeff]")
CHUNK = 5000
LONGEST_TEXT = 1000

Record = Row[*tuple[Any, ...]]


def find(connection: Connection, campaign: str, raffle: str, *, lock: bool = False) -> Record | None:
    """None while it is open."""
    query = select(raffles).filter_by(campaign=campaign, raffle=raffle)
    return connection.execute(query.with_for_update() if lock else query).first()


def places(connection: Connection, record: Record) -> Sequence[Record]:
    query = select(raffle_places).filter_by(campaign=record.campaign, raffle=record.raffle)
    return connection.execute(query.order_by(raffle_places.c.place)).all()


def checked_text(text: str, what: str) -> str:
    """It is published, and others must be able to type it again."""
    if not text.strip():
        raise JobError(f"The {what} is empty.")
    if len(text) > LONGEST_TEXT:
        raise JobError(f"The {what} has {len(text):,} characters, and may have {LONGEST_TEXT:,}.")
    if any(each < " " or "\ud800" <= each <= "\udfff" for each in text):
        raise JobError(f"The {what} has a line break, a tab or a damaged character. Type it on one line.")
    if what == "seed" and (unseen := UNSEEN.search(text)):
        raise JobError(
            f"Character {unseen.start() + 1} of the seed is U+{ord(unseen[0]):04X}, which can't be seen "
            "or told from a space, so nobody could check the draw. Type the seed instead of pasting it."
        )
    return text


def entries_file(service: Service, connection: Connection, record: Record) -> Iterator[bytes]:
    pseudonyms, lines = entries.Pseudonyms(service, record.campaign, record.raffle), [audit.HEADING]
    for player, count in entries.entrants(connection, record.campaign, record.raffle):
        entrant = pseudonyms.of(player)
        for entry in entries.entries_of(entrant, count):
            lines.append(f"{entry},{entrant}\n")
            if len(lines) == CHUNK:
                yield "".join(lines).encode()
                lines = []
    yield "".join(lines).encode()


def result(connection: Connection, record: Record) -> audit.Result:
    rows, terms = places(connection, record), record.terms
    order = [row.entry for row in rows]
    passed = sorted((row for row in rows if row.why), key=lambda row: row.pass_number)
    return audit.Result(
        format=audit.FORMAT,
        campaign=record.campaign,
        raffle=record.raffle,
        entries=record.entries,
        entries_sha256=record.digest,
        source=record.source,
        closed_at=record.closed_at,
        seed=record.seed,
        drawn_at=record.drawn_at,
        places=audit.Places(winners=terms["winners"], reserves=terms["reserves"]),
        winners=order[: terms["winners"]],
        reserves=order[terms["winners"] :],
        passes=[
            audit.Passed(entry=row.entry, to=row.passed_to, why=row.why, at=row.passed_at) for row in passed
        ],
    )


def result_file(connection: Connection, record: Record) -> bytes:
    return result(connection, record).model_dump_json(indent=2).encode() + b"\n"
