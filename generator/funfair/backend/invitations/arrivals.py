"""Which new players count as somebody's friend, and what signing in shows them to be."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select, update

from funfair.backend import limits
from funfair.backend.config import CampaignConfig
from funfair.backend.database import upsert
from funfair.backend.invitations import codes
from funfair.backend.invitations.rewards import INVITED, selves, task_of
from funfair.backend.service import Service
from funfair.backend.tables import invitations, players
from funfair.rules.wallet import Wallet


def accept(
    service: Service,
    connection: Connection,
    config: CampaignConfig,
    player: str,
    code: object,
    held: str | None = None,
) -> None:
    """For a new player. `held` is whoever had the phone before. A code that is of no use is ignored."""
    campaign = config["id"]
    named = task_of(config) and codes.player_of(service, campaign, code)
    if not named:
        return
    inviter = connection.execute(select(players).filter_by(campaign=campaign, id=named)).first()
    friend = _locked(connection, player)
    if inviter is None or {inviter.id, inviter.member} & {player, held or player}:
        return
    if friend.state["purse"]["plays"] or (friend.test_until is not None and inviter.test_until is None):
        return
    address = limits.network(limits.address.get())
    new = upsert(connection, invitations).values(
        friend=player,
        campaign=campaign,
        inviter=inviter.id,
        at=service.now(),
        status="waiting",
        test=inviter.test_until is not None,
        network=service.sign("network", campaign, f"{inviter.id} {address}")[:16] if address else None,
    )
    connection.execute(new.on_conflict_do_nothing())
    _mark(connection, friend)


def is_new(connection: Connection, config: CampaignConfig, known: str | None) -> bool:
    """A member whom only the shop has named is new too."""
    if known is None or not task_of(config):
        return True
    return not connection.scalar(select(players.c.visited).filter_by(id=known))


def sign_in(
    service: Service,
    connection: Connection,
    config: CampaignConfig,
    member: str,
    is_new: bool,
    held: str | None,
    code: object,
) -> None:
    """After the handover, which has locked both players."""
    if not task_of(config):
        return
    visitor = held and connection.execute(select(players).filter_by(id=held, member=member)).first()
    if not visitor:
        if is_new:
            accept(service, connection, config, member, code, held)
        return
    own = invitations.c.inviter.in_(selves(member)) & invitations.c.friend.in_(selves(member))
    _undo(connection, member, own)
    waiting = update(invitations).filter_by(status="waiting")
    has_one = connection.scalar(select(invitations.c.friend).filter_by(friend=member))
    if visitor.state["purse"]["plays"]:
        # The member's first play would not be this person's.
        connection.execute(waiting.where(invitations.c.friend.in_(selves(member))).values(status="known"))
    elif has_one or not is_new:
        connection.execute(waiting.filter_by(friend=held).values(status="known"))
    elif connection.execute(waiting.filter_by(friend=held).values(friend=member)).rowcount:
        _mark(connection, _locked(connection, member))
    else:
        accept(service, connection, config, member, code, held)


def _undo(connection: Connection, member: str, which: ColumnElement[bool]) -> None:
    """The chances and points that are still in hand go back. The task stays done, so a prize comes once."""
    found = select(invitations).where(which, invitations.c.status != "own").order_by(invitations.c.friend)
    for row in connection.execute(found.with_for_update()).all():
        connection.execute(update(invitations).filter_by(friend=row.friend).values(status="own"))
        if row.turn:
            state = _locked(connection, member).state
            purse: Wallet = state["purse"]
            if row.inviter == member:
                purse["earned"] = max(0, purse["earned"] - row.turn["extra"])
            if points := sum(gift.get("points", 0) for gift in row.turn.get("given", [])):
                purse["points"] = max(0, purse.get("points", 0) - points)
            connection.execute(update(players).filter_by(id=member).values(state=state))


def _locked(connection: Connection, player: str) -> Row[Any]:
    return connection.execute(select(players).filter_by(id=player).with_for_update()).one()


def _mark(connection: Connection, player: Row[Any]) -> None:
    connection.execute(update(players).filter_by(id=player.id).values(state={**player.state, INVITED: True}))
