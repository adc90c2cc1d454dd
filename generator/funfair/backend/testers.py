"""Test links. Each is known by the second at which it ends, and so are the testers who came by it."""

import hmac
import re

from sqlalchemy import ColumnElement, Connection, select, update

from funfair.backend import keys, withdrawal
from funfair.backend.config import CampaignConfig
from funfair.backend.database import upsert
from funfair.backend.identity import sign_test_link
from funfair.backend.service import Service
from funfair.backend.tables import campaigns, players, test_links
from funfair.rules.turns import Refusal

PURPOSE = "test-link"


def new_link(service: Service, connection: Connection, campaign: str, seconds: int) -> tuple[str, int]:
    """What the link holds, and its end, which is no other link's."""
    config, until = _steady_config(service, connection, campaign), service.now() + seconds
    new = upsert(connection, test_links).on_conflict_do_nothing().returning(test_links.c.until)
    while connection.scalar(new.values(campaign=campaign, until=until, withdrawn=False)) is None:
        until -= 1
    return sign_test_link(service, campaign, until, _key(service, config)), until


def working_links(service: Service, connection: Connection, campaign: str) -> list[tuple[int, str]]:
    """The end of each, and what it holds."""
    key = _key(service, service.config(connection, campaign))
    ends = select(test_links.c.until).filter_by(campaign=campaign, withdrawn=False)
    ends = ends.where(test_links.c.until > service.now()).order_by(test_links.c.until.desc())
    return [(until, sign_test_link(service, campaign, until, key)) for until in connection.scalars(ends)]


def end_of(service: Service, config: CampaignConfig, link: str) -> int | None:
    """None unless it is signed with the campaign's present key."""
    parts = re.fullmatch(r"([0-9]{1,12})\.[0-9a-f]{32}", link)
    if parts is None:
        return None
    expected = sign_test_link(service, config["id"], int(parts[1]), _key(service, config))
    return int(parts[1]) if hmac.compare_digest(link, expected) else None


def admit(service: Service, connection: Connection, campaign: str, link: str) -> int:
    """Until when the link's tester may play."""
    until = end_of(service, _steady_config(service, connection, campaign), link) or 0
    withdrawn = select(test_links.c.withdrawn).filter_by(campaign=campaign, until=until)
    if until <= service.now() or connection.scalar(withdrawn):
        message = "The test link is wrong, has expired or was withdrawn."
        raise Refusal("unauthorized", {"message": message, "test": True})
    return until


def withdraw_link(service: Service, connection: Connection, campaign: str, until: int) -> int:
    """Gives the number of testers that it ended."""
    connection.execute(select(campaigns.c.id).filter_by(id=campaign).with_for_update())
    new = upsert(connection, test_links).values(campaign=campaign, until=until, withdrawn=True)
    connection.execute(
        new.on_conflict_do_update(index_elements=["campaign", "until"], set_={"withdrawn": True})
    )
    return _end_testers(service, connection, campaign, players.c.test_until == until)


def withdraw_all(service: Service, connection: Connection, campaign: str) -> int:
    """By a new key, since a link from before `test_links` is in no list."""
    keys.rotate(service, connection, campaign, PURPOSE, overlap=0)
    connection.execute(update(test_links).filter_by(campaign=campaign).values(withdrawn=True))
    return _end_testers(service, connection, campaign)


def _end_testers(service: Service, connection: Connection, campaign: str, *which: ColumnElement[bool]) -> int:
    playing = select(players.c.id).filter_by(campaign=campaign).where(players.c.test_until > service.now())
    found = connection.scalars(playing.where(*which)).all()
    withdrawal.end_tokens(connection, found, unseat=found)
    connection.execute(update(players).where(players.c.id.in_(found)).values(test_until=0))
    return len(found)


def _steady_config(service: Service, connection: Connection, campaign: str) -> CampaignConfig:
    """A withdrawal waits for this transaction, so it misses no tester who is just arriving."""
    revision = select(campaigns.c.revision).filter_by(id=campaign).with_for_update(read=True)
    return service.config(connection, campaign, connection.scalar(revision))


def _key(service: Service, config: CampaignConfig) -> str:
    return keys.valid(service, config, PURPOSE)[-1]["secret"]
