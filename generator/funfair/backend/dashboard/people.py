"""Finding the player behind a request for erasure, or a token to withdraw."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, Select, func, select, union

from funfair.backend import withdrawal
from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard import entry_counts, lists, redemption, wallets
from funfair.backend.invitations.rewards import selves
from funfair.backend.leaderboards.names import chosen
from funfair.backend.raffles import entries
from funfair.backend.rooms import wording
from funfair.backend.service import Service
from funfair.backend.sign_in import addresses
from funfair.backend.tables import (
    board_names,
    chat_lines,
    entry_codes,
    guests,
    invitations,
    leads,
    players,
    sanctions,
    scores,
    seats,
    wins,
)
from funfair.rules.form import without_trunk_zero

SHOWN = 20
PSEUDONYM = re.compile(rf"([A-Z2-7]{{{entries.PSEUDONYM_LENGTH}}})(-\d+)?")
NAMED = (guests, seats, chat_lines, sanctions)


@dataclass
class Person:
    id: str
    subject: str | None
    since: int
    is_test: bool
    is_member: bool  # also once their subject is erased
    was_withdrawn: bool
    wins: int
    typed: list[tuple[str, str]]  # labels and values
    wallet: list[tuple[str, str]]  # the same
    traces: list[tuple[str, str]]  # the same: what else erasure would remove


def find(
    connection: Connection, service: Service, config: CampaignConfig, typed: str
) -> tuple[bool, list[Person]]:
    """Whether there are more, and the best matches."""
    if not typed:
        return False, []
    campaign = config["id"]
    # A shared code names nobody.
    won = [] if redemption.sharing(config, typed) else redemption.find(connection, campaign, typed)[1]
    known = select(players.c.id).filter_by(campaign=campaign)
    entered = entry_counts.find(connection, campaign, typed)
    subjects = {typed, *(addresses.spelt(config, way + typed) for way in ("", "email:", "phone:"))}
    has_email = func.lower(players.c.email) == typed.lower()
    found = [
        *connection.scalars(known.where(players.c.subject.in_(subjects))),
        *(connection.scalars(known.where(has_email)) if "@" in typed else []),
        *connection.scalars(known.filter_by(id=typed)),
        *(win.player for win in won),
        *([entered.player] if entered and entered.player else []),
        *([] if entered else _by_pseudonym(connection, service, config, typed)),
        *_by_forms(connection, campaign, typed),
        *_by_names(connection, campaign, typed),
    ]
    # What somebody did before they signed in is erased with the member.
    joined = select(players.c.id, players.c.member).where(players.c.id.in_(found[: 2 * SHOWN]))
    members = {row.id: row.member for row in connection.execute(joined)}
    found = list(dict.fromkeys(members.get(player) or player for player in found))
    described = (describe(connection, config, player) for player in found[:SHOWN])
    return len(found) > SHOWN, [person for person in described if person]


def describe(connection: Connection, config: CampaignConfig, player: str) -> Person | None:
    row = connection.execute(select(players).filter_by(campaign=config["id"], id=player)).first()
    if row is None:
        return None
    labels = lists.labels(config)
    forms = connection.execute(select(leads).filter_by(player=player).order_by(leads.c.id))
    typed = [
        (labels.get((form.page, name), name), text)
        for form in forms
        for name, text in form.fields.items()
        if text
    ]
    names = union(*(select(table.c.name).filter_by(player=player) for table in NAMED))
    typed += [("Name at the tables", name) for name in sorted(filter(None, connection.scalars(names)))]
    if ranked_as := chosen(connection, player):
        typed.append(("Name on the leaderboards", ranked_as))
    won = connection.scalar(select(func.count()).select_from(wins).filter_by(player=player)) or 0
    return Person(
        player,
        row.subject,
        row.created_at,
        row.test_until is not None,
        withdrawal.can_sign_in(connection, player),
        bool(row.token_salt),
        won,
        list(dict.fromkeys(typed)),
        wallets.of_player(config, row.state),
        _traces(connection, config, row),
    )


def _traces(connection: Connection, config: CampaignConfig, player: Row[Any]) -> list[tuple[str, str]]:
    """An anonymous player who has typed nothing may have these."""
    them = list(connection.scalars(selves(player.id)))

    def count(query: Select[Any]) -> int:
        return connection.scalar(select(func.count()).select_from(query.subquery())) or 0

    codes = count(select(entry_codes).where(entry_codes.c.player.in_(them)))
    invited = select(invitations).where(invitations.c.friend.in_(them), invitations.c.network.is_not(None))
    listed = select(wins).filter_by(player=player.id, test=False).where(wins.c.at > (player.erased_at or 0))
    found = {
        ("Entry codes used", f"{codes:,}"): codes,
        ("Came by", "A friend’s link"): count(invited),
        ("Raffles", "Has entered"): config.get("raffles")
        and count(select(entries.plays(config["id"], them))),
        ("Leaderboards", "Has an entry"): count(select(scores).where(scores.c.player.in_(them))),
        ("Latest winners", "May be listed"): "winners" in config and count(listed),
    }
    return [trace for trace, is_there in found.items() if is_there]


def _by_pseudonym(connection: Connection, service: Service, config: CampaignConfig, typed: str) -> list[str]:
    """It is all that an anonymous entrant knows themselves by. None is stored, so each is worked out."""
    named = PSEUDONYM.fullmatch(typed.upper())
    raffles = [entries.Pseudonyms(service, config["id"], name) for name in config.get("raffles", {})]
    if not (named and raffles):
        return []
    known = select(players.c.id).filter_by(campaign=config["id"]).execution_options(yield_per=2000)
    return [
        player for player in connection.scalars(known) if any(each.of(player) == named[1] for each in raffles)
    ]


def latest_wins(connection: Connection, player: str) -> Sequence[Row[Any]]:
    return connection.execute(
        select(wins).filter_by(player=player).order_by(wins.c.number.desc()).limit(SHOWN)
    ).all()


def _by_forms(connection: Connection, campaign: str, typed: str) -> list[str]:
    """Whole values first. Compared here, since neither database folds case and width in every script."""
    wanted = _bare(typed)
    if not wanted:
        return []
    whole, partial = [], []
    query = select(leads.c.player, leads.c.fields).filter_by(campaign=campaign)
    for player, fields in connection.execute(query.execution_options(yield_per=1000)):
        values = [_bare(text) for text in fields.values()]
        if wanted in values:
            whole.append(player)
        elif any(wanted in value or _same_phone(wanted, value) for value in values):
            partial.append(player)
    return whole + partial


def _by_names(connection: Connection, campaign: str, typed: str) -> list[str]:
    known, wanted = select(players.c.id).filter_by(campaign=campaign), wording.folded(typed)
    named = (*NAMED, board_names)
    names = union(*(select(table.c.player, table.c.name).where(table.c.player.in_(known)) for table in named))
    return [player for player, name in connection.execute(names) if name and wording.folded(name) == wanted]


def _same_phone(wanted: str, value: str) -> bool:
    """With a country code, and without."""
    short, long = sorted((wanted, value), key=len)
    return len(short) >= 8 and short.isdigit() and long.endswith(short.removeprefix("0"))


def _bare(text: str) -> str:
    return re.sub(r"[\s()+.-]", "", without_trunk_zero(unicodedata.normalize("NFKC", text)).casefold())
