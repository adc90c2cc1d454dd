"""Turns a subject that has been proven, in whatever way, into a player and their token."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, update

from funfair.backend import erasure, handover, limits, players, seen, tables
from funfair.backend.config import CampaignConfig
from funfair.backend.invitations import arrivals
from funfair.backend.mail import vouchers
from funfair.backend.service import Service
from funfair.backend.sign_in import sessions


class Proven(NamedTuple):
    subject: str  # `email:`, `phone:`, `oidc:` or `wechat:` and the rest, or the bare `sub` of a host's JWT
    email: str | None = None  # one that is known to be theirs, as they typed it


class Visit(NamedTuple):
    held: players.Token | None = None  # what the phone had until now
    channel: str = ""
    invite: str | None = None
    page: str = ""  # to count as seen


def admit(
    service: Service, connection: Connection, config: CampaignConfig, who: Proven, visit: Visit
) -> players.Token:
    """An anonymous player's wins come along. `players.token_for(service, campaign, *token)` spells it."""
    campaign, now, held = config["id"], service.now(), visit.held
    known = players.named(connection, campaign, who.subject) or erasure.recall(
        service, connection, campaign, who.subject
    )
    member = known or create(service, connection, config, visit.channel, subject=who.subject)
    is_new = arrivals.is_new(connection, config, known)
    if held:
        handover.hand_over(connection, config, held, member)
    if who.email:
        connection.execute(update(tables.players).filter_by(id=member).values(email=who.email))
    vouchers.catch_up(service, connection, config, member)
    players.note_visit(connection, member, now, visit.channel)
    arrivals.sign_in(service, connection, config, member, is_new, held.player if held else None, visit.invite)
    seen.count_page(connection, config, member, visit.page)
    return players.current_token(connection, member)._replace(session=sessions.new(config, now))


def create(service: Service, connection: Connection, config: CampaignConfig, channel: str, **who: Any) -> str:
    """Within the network's limit of new players."""
    campaign, now, most = config["id"], service.now(), config["gate"]["new_players_per_hour"]
    service.limiter.shared(connection, f"players {campaign}", most, limits.HOUR, now)
    return players.create(connection, campaign, now, channel=channel, **who)


def verified(player: Row[Any]) -> dict[str, str]:
    """The `email` and the `phone` that a player has shown to be theirs. It takes a row of `players`."""
    way, _, rest = (player.subject or "").partition(":")
    found = {"email": player.email, "phone": rest if way == "phone" else None}
    return {kind: address for kind, address in found.items() if address}
