"""Who a winner is and where their prize goes, gathered from all the forms that they sent."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, select

from funfair.backend.config import CampaignConfig
from funfair.backend.sign_in import members
from funfair.backend.tables import leads, players

ROLES = ("name", "phone", "email", "address")

Place = tuple[Row[Any], str]  # a lead, and the id of one of its fields


@dataclass
class Details:
    places: dict[str, list[Place]]  # by role. "other" has the rest of the claim
    verified: dict[str, str]
    subject: str | None
    is_claimed: bool

    def said(self, role: str) -> str:
        lines = [line for lead, name in self.places[role] for line in lead.fields[name].split("\n") if line]
        return (", " if role == "address" else " ").join(lines) or self.verified.get(role, "")

    def others(self, labels: dict[tuple[str, str], str]) -> list[tuple[str, str]]:
        filled = [(lead, name) for lead, name in self.places["other"] if lead.fields[name]]
        return [(labels.get((lead.page, name), name), lead.fields[name]) for lead, name in filled]


def of_wins(connection: Connection, config: CampaignConfig, won: Sequence[Row[Any]]) -> dict[str, Details]:
    """By the id of each win."""
    whose = {win.player for win in won}
    sent = defaultdict(list)
    for lead in connection.execute(
        select(leads).where(leads.c.player.in_(whose)).order_by(leads.c.id.desc())
    ):
        sent[lead.player].append(lead)
    known = select(*players.c["id", "subject", "email"]).where(players.c.id.in_(whose))
    people = {row.id: row for row in connection.execute(known)}
    found = {}
    for win in won:
        claim = [lead for lead in sent[win.player] if lead.win == win.id]
        # Another win's claim may be a present for somebody else.
        forms = [*claim, *(lead for lead in sent[win.player] if lead.win is None)]
        places = {role: _first(config, forms, role) for role in ROLES}
        used = {(lead.id, name) for each in places.values() for lead, name in each}
        places["other"] = [
            (lead, name) for lead in claim for name in lead.fields if (lead.id, name) not in used
        ]
        player = people[win.player]
        found[win.id] = Details(
            places, members.verified(player), player.subject, any(lead.fields for lead in claim)
        )
    return found


def _first(config: CampaignConfig, forms: Iterable[Row[Any]], role: str) -> list[Place]:
    """From the first form in which it was filled in. A name and an address may take several fields."""
    for lead in forms:
        form = config["forms"].get(lead.page)
        roles = form.get("roles", {}) if form else {}
        names = [name for name in lead.fields if roles.get(name) == role]
        if filled := [name for name in names if lead.fields[name]]:
            return [(lead, name) for name in (names if role in ("name", "address") else filled[:1])]
    return []
