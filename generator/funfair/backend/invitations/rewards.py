"""From a friend's first play to the inviter hearing of it."""

from contextlib import suppress
from typing import Any, Final

from sqlalchemy import CompoundSelect, Connection, String, bindparam, func, literal, or_, select, update
from sqlalchemy.exc import DBAPIError

from funfair.backend.config import CampaignConfig
from funfair.backend.invitations import codes
from funfair.backend.service import Service
from funfair.backend.statements import Statement
from funfair.backend.tables import invitations, players
from funfair.backend.transaction import Answer, PlayerTransaction, open_player
from funfair.rules import tasks
from funfair.rules.turns import Refusal, Turn

# In a friend's state until they play, so that nobody else's play asks the database.
INVITED: Final = "invited"
TOLD_AT_ONCE = 20


def selves(player: Any) -> CompoundSelect[Any]:
    """A player, and the anonymous ones who signed in as them."""
    return select(players.c.id).filter_by(id=player).union_all(select(players.c.id).filter_by(member=player))


_ME, _STATUS = bindparam("player", type_=String), invitations.c.status
_PLAYED = Statement(
    update(invitations)
    .filter_by(friend=_ME, status=literal("waiting"))
    .values(status=literal("due"), played_at=bindparam("now"))
)
_NEWS = Statement(
    select(*invitations.c["friend", "status", "number", "turn"])
    .where(
        invitations.c.inviter.in_(selves(_ME)),
        or_(_STATUS == "due", _STATUS == "untold"),
        or_(_STATUS == "due", invitations.c.inviter == _ME),
    )
    .order_by(_STATUS, invitations.c.number, invitations.c.played_at)
    .limit(TOLD_AT_ONCE)
)


def task_of(config: CampaignConfig) -> tasks.Task | None:
    return next((task for task in config["tasks"].values() if task["type"] == "invite"), None)


def note_play(transaction: PlayerTransaction) -> bool:
    """Whether it is a friend's first, so that `give` should follow the commit."""
    if not transaction.state.pop(INVITED, False):
        return False
    _PLAYED.later(transaction.connection, {"player": transaction.player, "now": transaction.now})
    return True


def note_table_game(connection: Connection, config: CampaignConfig, player: str, now: int) -> None:
    """It is a first play too. A table's lock is held, so the inviter's next look gives the reward."""
    if task_of(config):
        _PLAYED.rows(connection, {"player": player, "now": now})


def give(service: Service, friend: str) -> None:
    """A failure leaves it due, and is no reason to fail the request."""
    with suppress(DBAPIError):
        service.database.write(_give, service, friend)


def _give(connection: Connection, service: Service, friend: str) -> None:
    this = select(invitations).filter_by(friend=friend, status="due")
    if (row := connection.execute(this).first()) is None:
        return
    inviter, transaction = _member_of(connection, row.inviter), None
    # A tester's link may have run out.
    with suppress(Refusal):
        transaction = open_player(service, connection, inviter, lock=True, calling=False)
    # While this waited for the lock, a twin may have given it, or the inviter may have signed in.
    if not connection.execute(this.with_for_update()).first():
        return
    if inviter != _member_of(connection, row.inviter):
        return
    outcome: dict[str, Any] = {"status": "unrewarded"}
    if inviter == _member_of(connection, friend):
        outcome = {"status": "own"}
    elif transaction and (task := task_of(transaction.config)):
        # It was earned then, whatever has ended or been paused since.
        transaction.now, transaction.paused = row.played_at, False
        with suppress(Refusal):
            answer = transaction.decide(tasks.complete, task, present=False)
            transaction.save()
            turn = {name: value for name, value in answer.items() if name in Turn.__annotations__}
            number = tasks.times_done(task, transaction.state["rewards"])
            outcome = {"status": "untold", "number": number, "turn": turn}
    connection.execute(update(invitations).filter_by(friend=friend).values(inviter=inviter, **outcome))


def _member_of(connection: Connection, player: str) -> str:
    query = select(func.coalesce(players.c.member, players.c.id)).filter_by(id=player)
    return str(connection.scalar(query))


def in_state(transaction: PlayerTransaction) -> Answer:
    """With `due`, the friends whose reward has yet to be given, if there are any."""
    if not task_of(transaction.config):
        return {"invite": None}
    rows = _NEWS.rows(transaction.connection, {"player": transaction.player})
    due = [row.friend for row in rows if row.status == "due"]
    return {
        "invite": codes.code_of(transaction.service, transaction.config["id"], transaction.player),
        "friends": [{"number": row.number, **row.turn} for row in rows if row.status == "untold"],
        **({"due": due} if due else {}),
    }


def note_told(connection: Connection, player: str, numbers: list[int]) -> None:
    untold = update(invitations).filter_by(inviter=player, status="untold")
    connection.execute(untold.where(invitations.c.number.in_(numbers)).values(status="rewarded"))
