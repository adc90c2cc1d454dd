"""Which leads and wins a manager's search finds. The database does the work, so a long list stays quick."""

import json
import re
import unicodedata

from sqlalchemy import ColumnElement, Connection, Select, String, cast, exists, func, or_, select, union

from funfair.backend.tables import leads, players, wins
from funfair.rules.form import without_trunk_zero


def leads_of(connection: Connection, campaign: str, typed: str) -> ColumnElement[bool]:
    return leads.c.player.in_(_players(connection, campaign, typed)) | leads.c.win.in_(_wins(campaign, typed))


def wins_of(connection: Connection, campaign: str, typed: str) -> ColumnElement[bool]:
    return wins.c.player.in_(_players(connection, campaign, typed)) | wins.c.id.in_(_wins(campaign, typed))


def _players(connection: Connection, campaign: str, typed: str) -> Select[str]:
    spellings = _spellings(typed)
    each = func.json_each if connection.dialect.name == "sqlite" else func.json_each_text
    values = each(leads.c.fields).table_valued("value")
    # The stored JSON rules out most rows before any is parsed. It has ids too, and escapes all but ASCII.
    roughly = _holds(cast(leads.c.fields, String), [json.dumps(text)[1:-1] for text in spellings])
    sent = select(leads.c.player).where(leads.c.campaign == campaign, roughly)
    sent = sent.where(exists().select_from(values).where(_holds(values.c.value, spellings)).correlate(leads))
    known = select(players.c.id).filter_by(campaign=campaign)
    members = known.where(players.c.subject.is_not(None))
    named = members.where(_holds(players.c.subject, spellings) | _holds(players.c.email, spellings))
    found = union(*(query.correlate(None) for query in (sent, named, known.filter_by(id=typed)))).subquery()
    return select(found.c.player)


def _wins(campaign: str, typed: str) -> Select[str]:
    matches = [wins.c.code.in_([typed, typed.upper()])]
    if start := re.fullmatch(r"(?:.*win=|#)?([0-9a-f]{10,32})", typed.lower()):
        matches.append(wins.c.id.between(start[1].ljust(32, "0"), start[1].ljust(32, "f")))
    ours = select(wins.c.id).filter_by(campaign=campaign).correlate(None)
    return select(union(*(ours.where(match) for match in matches)).subquery().c.id)


def _spellings(typed: str) -> list[str]:
    """Neither database folds case beyond ASCII everywhere, and a phone is kept as bare digits."""
    plain = unicodedata.normalize("NFKC", typed)
    found = [typed, plain]
    if not plain.isascii():
        found += [plain.lower(), plain.title(), plain.upper()]
    digits = re.sub(r"[\s()+./-]", "", without_trunk_zero(plain)).lstrip("0")
    if digits.isdigit() and len(digits) >= 6:
        found.append(digits)
    return list(dict.fromkeys(found))


def _holds(text: ColumnElement[str], spellings: list[str]) -> ColumnElement[bool]:
    return or_(*(text.icontains(each, autoescape=True) for each in spellings))
