"""Who is mailed which win. Each is queued once, as soon as there is an address for it."""

from typing import Any

from sqlalchemy import Connection, delete, select, update

from funfair.backend import outbox
from funfair.backend.config import CampaignConfig
from funfair.backend.service import Service
from funfair.backend.sign_in import addresses
from funfair.backend.tables import leads, players, wins
from funfair.backend.tables import outbox as waiting
from funfair.rules.prizes import Win, has_expired
from funfair.rules.zones import DAY

# Anyone can type a stranger's address into a form.
UNVERIFIED_A_DAY = 5
# Of the wins from before an address was known, the latest.
CAUGHT_UP = 20


def are_sent(config: CampaignConfig) -> bool:
    return "mail" in config and outbox.VOUCHER_MAIL in outbox.listed(config)


def post(service: Service, connection: Connection, config: CampaignConfig, player: str, win: Win) -> bool:
    """Gives whether it is on its way. The caller has the player's lock, and notes that with the win."""
    who = connection.execute(select(*players.c["email", "subject", "test_until"]).filter_by(id=player)).one()
    theirs = select(*leads.c["page", "win", "fields", "by_link"]).filter_by(player=player)
    sent = connection.execute(theirs.order_by(leads.c.id.desc())).all() if config["forms"] else []
    claims = [lead for lead in sent if lead.win == win["id"]]
    # Whoever holds one private link must not be sent the winner's other prizes.
    own = [lead for lead in sent if not lead.by_link]
    to = who.email or _typed(config, [*claims, *own]) or _named(config, who.subject)
    if not to or not (who.email or _may_mail(service, connection, config, to)):
        return False
    event = {"type": "voucher", "campaign": config["id"], "at": service.now(), "player": {"id": player}}
    about = {"to": to, "win": win, "claimed": bool(claims), "test": who.test_until is not None}
    outbox.post(connection, [outbox.VOUCHER_MAIL], event | about)
    return True


def catch_up(service: Service, connection: Connection, config: CampaignConfig, player: str) -> None:
    """For when a player's address may have become known."""
    if not are_sent(config):
        return
    connection.execute(select(players.c.id).filter_by(id=player).with_for_update())
    unsent = select(*wins.c[tuple(Win.__annotations__)]).filter_by(
        player=player, mailed=False, redeemed_at=None
    )
    for row in connection.execute(unsent.order_by(wins.c.number.desc()).limit(CAUGHT_UP)).all():
        win: Any = row._asdict()
        prize = config["prizes"].get(row.prize)
        is_usable = prize is None or not has_expired(prize, service.now())
        if is_usable and post(service, connection, config, player, win):
            connection.execute(update(wins).filter_by(id=row.id).values(mailed=True))


def take_back(connection: Connection, campaign: str, win: str) -> None:
    """The mail of a win that no longer stands, if it still waits."""
    mail = delete(waiting).filter_by(campaign=campaign, url=outbox.VOUCHER_MAIL)
    connection.execute(mail.where(waiting.c.event[("win", "id")].as_string() == win))


def _typed(config: CampaignConfig, sent: list[Any]) -> str | None:
    """The first address in the first of these leads that has one."""
    for lead in sent:
        for field in config["forms"][lead.page]["fields"] if lead.page in config["forms"] else ():
            if field["type"] == "email" and lead.fields.get(field["id"]):
                return str(lead.fields[field["id"]])
    return None


def _named(config: CampaignConfig, subject: str | None) -> str | None:
    """A team's server may give a prize to somebody who has never come, and so would never hear of it."""
    address = addresses.within(config, subject or "")
    return address.to if address and address.way == "email" else None


def _may_mail(service: Service, connection: Connection, config: CampaignConfig, to: str) -> bool:
    """Spellings that usually reach one mailbox count together, whichever player typed them."""
    user, _, domain = to.casefold().rpartition("@")
    mailbox = f"{user.partition('+')[0].replace('.', '')}@{domain}"
    name = service.sign("vouchers", config["id"], mailbox)[:32]
    return service.limiter.count(connection, name, DAY, service.now())[0] <= UNVERIFIED_A_DAY
