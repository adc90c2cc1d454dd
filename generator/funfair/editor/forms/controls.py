"""Which template in controls/ shows a field, and what the templates need to know."""

import hashlib
import json
import re
from datetime import timedelta
from functools import cache

from funfair.campaign.catalogue import interface_language
from funfair.campaign.schema import Keys, Refers
from funfair.campaign.strings import listed
from funfair.editor import known_types
from funfair.editor.fields import Field, read_with
from funfair.editor.forms import layout, names
from funfair.reading import numbers, times
from funfair.reading.files import File
from funfair.reading.words import colour, yes_or_no
from funfair.rules.draws import CERTAIN

BY_KIND = {
    "colour": "colour",
    "start": "date",
    "end": "date",
    "time zone": "time_zone",
    "language": "language",
    "yes or no": "switch",
    "whole number": "number",
    "percentage": "percentage",
    "odds": "percentage",
    "Markdown": "markdown",
    "Markdown file": "markdown_file",
    "code list": "file",
    "public key file": "file",
    "file": "file",
}
UNITS = {"duration": "ms", "percentage": "%"}


def control(field: Field) -> str:
    if layout.is_misshapen(field):
        return "misshapen"
    if field.model:
        return "link" if layout.has_form(field) else "group"
    if layout.has_rows(field):
        return "rows"
    if field.is_list:
        return "switches" if layout.item_of(field).choices else "list"
    if field.is_mapping:
        return "strings" if field.path == ("strings",) else "draw" if layout.is_draw(field) else "entries"
    if field.info and field.path[-1] == "id":
        return "id"
    refers = field.shape.mark(Refers)
    if choices(field) or (refers and refers.noun in names.targets()) or field.editor.choices(field):
        return "choice"
    is_file = isinstance(field.shape.base, type) and issubclass(field.shape.base, File)
    return BY_KIND.get(field.kind, "file" if is_file else "text")


def choices(field: Field) -> tuple[str, ...]:
    return field.choices or (tuple(field.parent.types) if field.parent and field.path[-1] == "type" else ())


def html_id(path: Keys) -> str:
    return "f" + hashlib.sha256(json.dumps(path).encode()).hexdigest()[:12]


def default(field: Field) -> str:
    value = field.info.default if field.info else None
    if isinstance(value, bool):
        return "yes" if value else "no"
    if field.kind == "duration" and isinstance(value, int) and value and value % 1000 == 0:
        return f"{value // 1000}s"
    return f"{value}{UNITS.get(field.kind, '')}" if isinstance(value, str | int | float) else ""


def as_typed(field: Field, value: str) -> str:
    """A box for a percentage shows its sign beside it."""
    is_share = field.kind in ("odds", "percentage") and re.fullmatch(r"[\d.,]+", value.strip())
    return value.strip().rstrip(".,") + "%" if is_share else value


def swatch(field: Field) -> str | None:
    return read_with(colour, field.text or default(field))


def is_on(field: Field) -> bool:
    return bool(read_with(yes_or_no, field.text or default(field)))


def given(owner: Field) -> dict[str, str]:
    """For `Model.idle_keys`."""
    keys = [key for key in owner.children() if key.value or key.choices]
    on = [key for key in keys if key.kind != "yes or no" or is_on(key)]
    return {
        str(key.path[-1]): text
        for key in on
        if (text := key.text.strip().lower() or default(key)) or key.value
    }


def switched_on(field: Field) -> list[str]:
    """Of a list of choices. One that is misspelt goes with the next change."""
    usual = field.info.default if field.info and not field.info.is_required() else ()
    named = [each.text.lower() for each in field.children()] or usual
    return [choice for choice in layout.item_of(field).choices if choice in named]


def day_and_time(field: Field) -> tuple[str, str]:
    """As a browser's boxes take them. A whole day has no time."""
    first = read_with(times.start, field.text)
    if first is None:
        return "", ""
    length = times.end(field.text) - first
    if not length and field.kind == "end":
        return f"{first - timedelta(days=1):%Y-%m-%d}", ""
    return f"{first:%Y-%m-%d}", "" if length == timedelta(days=1) else f"{first:%H:%M}"


@cache
def time_zones() -> dict[str, str]:
    places = sorted(zone for zone in times.zones().values() if re.match(r"(?!Etc|US)[A-Z][a-z]+/", zone))
    return {zone: zone.replace("_", " ").replace("/", " / ") for zone in ["UTC", *places]}


def interface_texts(top: Field) -> dict[str, str]:
    return listed(interface_language(names.said(top, "language")), known_types.current().folder)


def unknown_texts(strings: Field) -> list[str]:
    known = listed("en", known_types.current().folder)
    return [str(each.path[-1]) for each in strings.children() if each.path[-1] not in known]


def odds(draw: Field) -> dict[str, int]:
    """In millionths. Odds that can't be read count for nothing."""
    return {str(each.path[-1]): read_with(numbers.odds, each.text) or 0 for each in draw.children()}


def odds_left(draw: Field) -> int:
    """Negative if the odds are over 100%."""
    return CERTAIN - sum(odds(draw).values())
