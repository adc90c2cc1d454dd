"""Correcting a parcel. The leads themselves change, so exports agree and erasure has no copy to miss."""

import json
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, select, update

from funfair.backend import contacts
from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard import details
from funfair.backend.service import Service
from funfair.backend.tables import leads, players
from funfair.rules.form import Field
from funfair.rules.zones import day_of

MOST_CHARACTERS = 1000
FAULTS = {
    "required": "Fill this in.",
    "choice": "Choose one.",
    "short": "This is too short.",
    "long": "This is too long.",
    "email": "This is not an e-mail address.",
    "phone": "This is not a phone number. One from abroad starts with + and its country's code.",
    "birth_date": "Write a real date, like 2001-02-28.",
    "young": "This is under the minimum age.",
}


@dataclass
class Box:
    lead: Row[Any]
    field: Field
    value: str
    fault: str = ""

    @property
    def key(self) -> str:
        return f"{self.lead.id}:{self.field['id']}"


def boxes(connection: Connection, config: CampaignConfig, parcel: Row[Any]) -> list[Box]:
    """Every field of the claim, and those of other forms that its row shows."""
    places = details.of_wins(connection, config, [parcel])[parcel.id].places.values()
    return [
        Box(lead, _field(config, lead.page, name), lead.fields[name])
        for each in places
        for lead, name in each
    ]


def version(service: Service, shown: list[Box]) -> str:
    return service.sign("corrections", "", json.dumps([(box.key, box.value) for box in shown]))


def correct(
    connection: Connection, service: Service, config: CampaignConfig, parcel: Row[Any], form: dict[str, str]
) -> tuple[str, list[Box]]:
    """Gives saved, same, faulty, or outdated if somebody else has changed or erased it since it was shown."""
    connection.execute(select(players.c.id).filter_by(id=parcel.player).with_for_update())
    shown, now = boxes(connection, config, parcel), service.now()
    was = [box.value for box in shown]
    is_outdated = form.get("version") != version(service, shown)
    changed = {box.lead.id: dict(box.lead.fields) for box in shown}
    for lead in {box.lead.id: box.lead for box in shown}.values():
        own = [box for box in shown if box.lead.id == lead.id]
        typed = {box.field["id"]: form.get(box.key, "") for box in own}
        values, faults = contacts.judge(
            [box.field for box in own], typed, day_of(config["terms"]["zone"], now)
        )
        for box in own:
            name = box.field["id"]
            # What the form took when it was sent stays good, though the form may have changed since.
            if typed[name].replace("\r\n", "\n") != box.value:
                box.value, box.fault = typed[name], FAULTS.get(faults.get(name, ""), "")
                changed[lead.id][name] = values[name]
            elif "needed_with" in box.field:
                box.fault = FAULTS.get(faults.get(name, ""), "")
    if shown and [changed[box.lead.id][box.field["id"]] for box in shown] == was:
        return "same", shown
    if is_outdated:
        return "outdated", boxes(connection, config, parcel)
    if any(box.fault for box in shown):
        return "faulty", shown
    for number, fields in changed.items():
        connection.execute(update(leads).filter_by(id=number).values(fields=fields))
    connection.execute(update(leads).filter_by(id=parcel.claim).values(corrected_at=now))
    return "saved", shown


def _field(config: CampaignConfig, page: str, name: str) -> Field:
    """One that has left its form is plain text."""
    form = config["forms"].get(page)
    for field in form["fields"] if form else ():
        if field["id"] == name and field["type"] != "consent":
            return field
    return Field(
        id=name,
        type="long_text",
        label=name,
        required=False,
        options=[],
        text="",
        min_length=0,
        max_length=MOST_CHARACTERS,
    )
