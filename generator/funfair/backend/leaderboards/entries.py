"""Each player's best score on a board."""

import random
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Integer, bindparam, delete, insert, select, update

from funfair.backend.database import upsert
from funfair.backend.leaderboards import periods, ranking
from funfair.backend.statements import Statement
from funfair.backend.tables import boards, rank_prizes, scores
from funfair.backend.transaction import PlayerTransaction
from funfair.rules.rounds import GRACE

HIGHEST = 1_000_000_000
MOST_SIGNS, LONGEST_SIGN = 5, 120
FOLD_EVERY = 32  # new entries, on average

_THEIRS = (scores.c.board == boards.c.id) & (scores.c.player == bindparam("player"))
_FIND = Statement(
    select(boards.c.id.label("board"), boards.c.confirmed_at, *scores.c["id", "score", "position", "removed"])
    .outerjoin_from(boards, scores, _THEIRS)
    .where(*(boards.c[name] == bindparam(name) for name in ("campaign", "page", "period")))
)
_ADD = Statement(insert(scores).returning(scores.c.id))
_DELETE = Statement(delete(scores).where(scores.c.id == bindparam("entry", type_=Integer)))


def find(connection: Connection, campaign: str, page: str, period: str, player: str = "") -> Any:
    """The board, if anyone has scored on it, with this player's entry. Its `id` is None if they have none."""
    values = {"campaign": campaign, "page": page, "period": period, "player": player}
    return next(iter(_FIND.rows(connection, values)), None)


def enter(transaction: PlayerTransaction, page: str, score: int, took: int, signs: Sequence[str]) -> None:
    """For a round that has just ended. A player who was removed stays so for the period."""
    connection, config, now = transaction.connection, transaction.config, transaction.now
    terms = config["leaderboards"][page]
    is_ranked = not (transaction.is_test or transaction.at_kiosk)
    if not is_ranked or (terms["ends"] is not None and now >= terms["ends"] + GRACE):
        return
    which = config["id"], page, periods.at(terms, config["terms"]["zone"], now).id
    if (old := find(connection, *which, transaction.player)) is None:
        _open(connection, *which)
        old = find(connection, *which)
    score = max(-HIGHEST, min(score, HIGHEST))
    if old.confirmed_at is not None or (old.id and old.score >= score):
        return
    if old.id:
        _delete(connection, old)
    lines = [
        "".join(c if c.isprintable() else " " for c in sign[:LONGEST_SIGN]) for sign in signs[:MOST_SIGNS]
    ]
    row = {"board": old.board, "player": transaction.player, "score": score, "at": now, "took": took}
    row |= {"removed": bool(old.removed), "signs": "\n".join(lines) or None}
    (new,) = _ADD.rows(connection, row)
    if not old.removed:
        ranking.note(connection, old.board, ranking.position_of(new.id, score), 1)
    if random.randrange(FOLD_EVERY) == 0:
        ranking.fold(connection, old.board)


def set_removed(connection: Connection, board: int, player: str, removed: bool) -> None:
    """The caller has locked the player. Putting an entry back gives it its old place."""
    theirs = update(scores).filter_by(board=board, player=player, removed=not removed).values(removed=removed)
    if entry := connection.execute(theirs.returning(*scores.c["id", "score"])).first():
        ranking.note(connection, board, ranking.position_of(*entry), -1 if removed else 1)


def hand_over(connection: Connection, held: str, member: str) -> None:
    """At a sign-in. The better of two entries stays, with its place, and a removal holds for both."""
    own = {entry.board: entry for entry in _all_of(connection, member)}
    for brought in _all_of(connection, held):
        best = brought
        if (other := own.get(brought.board)) is not None:
            if brought.confirmed_at is not None:
                continue
            best, worse = sorted((brought, other), key=lambda entry: entry.position)
            _delete(connection, worse)
            if worse.removed:
                set_removed(connection, best.board, best.player, True)
        connection.execute(update(scores).filter_by(id=best.id).values(player=member))
    connection.execute(update(rank_prizes).filter_by(player=held).values(player=member))


def forget(connection: Connection, player: str) -> None:
    """For an erasure, which lifts no removal and changes no rank that was confirmed."""
    for entry in _all_of(connection, player):
        if entry.confirmed_at is None and not entry.removed:
            _delete(connection, entry)
    connection.execute(update(scores).filter_by(player=player).values(signs=None))


def _all_of(connection: Connection, player: str) -> Sequence[Any]:
    query = select(scores, boards.c.confirmed_at).join_from(scores, boards, boards.c.id == scores.c.board)
    return connection.execute(query.where(scores.c.player == player)).all()


def _delete(connection: Connection, entry: Any) -> None:
    _DELETE.rows(connection, {"entry": entry.id})
    if not entry.removed:
        ranking.note(connection, entry.board, entry.position, -1)


def _open(connection: Connection, campaign: str, page: str, period: str) -> None:
    new = upsert(connection, boards).values(campaign=campaign, page=page, period=period, size=0)
    if board := connection.scalar(new.on_conflict_do_nothing().returning(boards.c.id)):
        ranking.begin(connection, board)
