"""A parcel is a win that was claimed by a form. Posting it redeems the win, so no till gives it again."""

from typing import Any

from sqlalchemy import Connection, Row, Select, String, case, cast, func, select, update

from funfair.backend import audit_log, events
from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard import browsing, details, lists, searching
from funfair.backend.dashboard.rendering import local
from funfair.backend.dashboard.sheets import Rows
from funfair.backend.tables import leads, wins

POSTED = "posted"  # in `redeemed_by`
STATES = {"waiting": "To post", "posted": "Posted", "collected": "Collected at a till", "erased": "Erased"}
BATCH = 500

_STATE = case(
    (wins.c.redeemed_by == POSTED, "posted"),
    (wins.c.redeemed_at.is_not(None), "collected"),
    (cast(leads.c.fields, String) == "{}", "erased"),
    else_="waiting",
)


def _all(campaign: str) -> Select[*tuple[Any, ...]]:
    claim = leads.c.id.label("claim"), leads.c.at.label("claimed_at"), leads.c.corrected_at
    query = select(wins, *claim, _STATE.label("state")).join_from(leads, wins, wins.c.id == leads.c.win)
    return query.where(leads.c.campaign == campaign, leads.c.win.is_not(None), ~leads.c.test)


def one(connection: Connection, campaign: str, win: str) -> Row[Any] | None:
    return connection.execute(_all(campaign).where(wins.c.id == win, leads.c.player == wins.c.player)).first()


def counts(connection: Connection, campaign: str) -> dict[str, int]:
    every = _all(campaign).subquery()
    found = connection.execute(select(every.c.state, func.count()).group_by(every.c.state))
    return {row[0]: row[1] for row in found}


def listed(connection: Connection, config: CampaignConfig, asked: browsing.Asked) -> browsing.Listing:
    """Whoever has waited longest comes first."""
    query = _all(config["id"]).where(leads.c.id > (asked.after_number or 0))
    if asked.only in STATES:
        query = query.where(_STATE.in_([asked.only]))
    if asked.typed:
        query = query.where(searching.leads_of(connection, config["id"], asked.typed))
    return browsing.page(connection, query.order_by(leads.c.id), "{0.claim}")


def post(connection: Connection, config: CampaignConfig, win: str, who: str, now: int) -> bool:
    """Whether it is now posted by them. A till or a colleague may have been first."""
    if (parcel := one(connection, config["id"], win)) is None:
        return False
    first = update(wins).filter_by(id=win, redeemed_at=None)
    first = first.values(redeemed_at=now, redeemed_by=POSTED, redeemer=who)
    if parcel.state == "waiting" and connection.execute(first).rowcount:
        events.redeemed(connection, config, win)
        audit_log.record(connection, config["id"], who, now, "posted a parcel", named(parcel))
    theirs = select(wins.c.id).filter_by(id=win, redeemed_by=POSTED, redeemer=who)
    return connection.scalar(theirs) is not None


def take_back(
    connection: Connection, config: CampaignConfig, parcel: Row[Any], seen: str, who: str, now: int
) -> bool:
    """Undoes only the posting whose time was `seen`. Gives whether the win is unredeemed now."""
    posted = update(wins).filter_by(id=parcel.id, redeemed_by=POSTED, redeemed_at=parcel.redeemed_at)
    posted = posted.values(redeemed_at=None, redeemed_by=None, redeemer=None)
    if seen == str(parcel.redeemed_at) and connection.execute(posted).rowcount:
        events.undone(connection, config, parcel, who, now)
        audit_log.record(connection, config["id"], who, now, "undid a posting", named(parcel))
    return connection.scalar(select(wins.c.redeemed_at).filter_by(id=parcel.id)) is None


def named(parcel: Row[Any]) -> str:
    return f"{parcel.prize}, reference {parcel.id[:10]}"


def exported(connection: Connection, config: CampaignConfig, state: str | None = None) -> Rows:
    """With the address on one line, and in its parts as a carrier's form wants them."""
    zone, labels = config["timezone"], lists.labels(config)
    parts = {
        (page, name): labels[page, name]
        for page, form in config["forms"].items()
        for name, role in form.get("roles", {}).items()
        if role == "address" and "." in name
    }
    columns = list(dict.fromkeys(parts.values()))
    yield [
        *("Win", "Prize", "Name", "Phone", "E-mail", "Address", *columns, "Also", "Code"),
        *(f"Claimed ({zone})", "State", "Posted", "Over the limit per player"),
    ]
    query = _all(config["id"]).order_by(leads.c.id)
    for batch in connection.execute(query.where(_STATE.in_([state])) if state else query).partitions(BATCH):
        known = details.of_wins(connection, config, batch)
        for parcel in batch:
            who = known[parcel.id]
            split = {parts.get((lead.page, name)): lead.fields[name] for lead, name in who.places["address"]}
            posted = local(parcel.redeemed_at, zone).isoformat(" ") if parcel.state == "posted" else ""
            yield [
                *(parcel.id, parcel.name, *map(who.said, details.ROLES)),
                *(split.get(column, "") for column in columns),
                "; ".join(f"{label}: {text}" for label, text in who.others(labels)),
                *(parcel.code or "", local(parcel.claimed_at, zone).isoformat(" "), STATES[parcel.state]),
                *(posted, "yes" if parcel.over_limit else ""),
            ]


def still_to_post(connection: Connection, config: CampaignConfig) -> Rows:
    return exported(connection, config, "waiting")
