"""Ranks that cost little however many have played, and that no finish waits for.

An entry's `position` sorts a board: by score, and then by arrival. That order is cut into blocks, whose
sizes are stored. A finish only appends to `score_changes`, and now and then one folds those into the
blocks. So a rank is the sizes of the blocks ahead, their changes since, and a count within one block.
"""

from bisect import bisect_right
from collections import Counter
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Integer,
    bindparam,
    delete,
    false,
    func,
    insert,
    literal_column,
    select,
    update,
)

from funfair.backend.statements import Statement
from funfair.backend.tables import SCORE_STEP, boards, score_blocks, score_changes, scores

BLOCK = 800  # entries. One of twice as many is split
FIRST, LAST = -(2**63) + 1, 2**63 - 1  # beyond any position

_BOARD, _POSITION = bindparam("board", type_=Integer), bindparam("position", type_=BigInteger)
_ZERO, _ONE = literal_column("0", Integer), literal_column("1", Integer)
LISTED = (scores.c.board == _BOARD) & (scores.c.removed == false())


def _sum(column: ColumnElement[int], *where: ColumnElement[bool]) -> ColumnElement[int]:
    return select(func.coalesce(func.sum(column), _ZERO)).where(*where).scalar_subquery()


def _pending(*where: ColumnElement[bool]) -> ColumnElement[int]:
    return _sum(score_changes.c.step, score_changes.c.board == _BOARD, *where)


def _count(start: ColumnElement[int]) -> ColumnElement[int]:
    between = (scores.c.position >= start) & (scores.c.position < _POSITION)
    return select(func.count()).where(LISTED, between).scalar_subquery()


_ITS_BLOCKS = score_blocks.c.board == _BOARD
_START = select(score_blocks.c.start).where(_ITS_BLOCKS, score_blocks.c.start <= _POSITION)
_OWN_BLOCK = _START.order_by(score_blocks.c.start.desc()).limit(_ONE).offset(_ZERO).subquery("own")
_OWN = _OWN_BLOCK.c.start
_ABOVE = select(scores.c.score).where(LISTED, scores.c.position < _POSITION)
# One statement, so that all its parts see the same commits.
_RANK = Statement(
    select(
        (
            _ONE
            + _sum(score_blocks.c.size, _ITS_BLOCKS, score_blocks.c.start < _OWN)
            + _pending(score_changes.c.position < _OWN)
            + _count(_OWN)
        ).label("rank"),
        _ABOVE.order_by(scores.c.position.desc()).limit(_ONE).scalar_subquery().label("ahead"),
    ).select_from(_OWN_BLOCK)
)
_SIZE = Statement(select((boards.c.size + _pending()).label("size")).where(boards.c.id == _BOARD))
_TOP = Statement(
    select(*scores.c["player", "score"])
    .where(LISTED)
    .order_by(scores.c.position)
    .limit(bindparam("most", type_=Integer))
    .offset(_ZERO)
)
_CHANGE = Statement(insert(score_changes).inline())
_FROM = bindparam("start", type_=BigInteger)
_CUT = select(scores.c.position).where(LISTED, scores.c.position >= _FROM).order_by(scores.c.position)
_FOLDED = select(_count(_FROM) - _pending(score_changes.c.position.between(_FROM, _POSITION - _ONE)))


def position_of(entry: int, score: int) -> int:
    """What the database works out for that column."""
    return entry - score * SCORE_STEP


def top(connection: Connection, board: int, most: int) -> list[Any]:
    """`player` and `score`."""
    return _TOP.rows(connection, {"board": board, "most": most})


def rank(connection: Connection, board: int, position: int) -> tuple[int, int | None]:
    """With the score that is next above."""
    (row,) = _RANK.rows(connection, {"board": board, "position": position})
    return row.rank, row.ahead


def size(connection: Connection, board: int) -> int:
    return int(_SIZE.rows(connection, {"board": board})[0].size)


def begin(connection: Connection, board: int) -> None:
    connection.execute(insert(score_blocks).values(board=board, start=FIRST, size=0))


def note(connection: Connection, board: int, position: int, step: int) -> None:
    """In the transaction that lists an entry (1) or takes it off (-1)."""
    _CHANGE.rows(connection, {"board": board, "position": position, "step": step})


def fold(connection: Connection, board: int) -> None:
    """It changes no rank and waits for nobody: if the board is locked, a later one does the work."""
    if not connection.scalar(select(boards.c.id).filter_by(id=board).with_for_update(skip_locked=True)):
        return
    its = select(*score_blocks.c["start", "size"]).filter_by(board=board).order_by(score_blocks.c.start)
    before: dict[int, int] = {row.start: row.size for row in connection.execute(its)}
    starts, sizes = list(before), Counter(before)
    taken = delete(score_changes).filter_by(board=board).returning(*score_changes.c["position", "step"])
    for position, step in connection.execute(taken):
        sizes[starts[bisect_right(starts, position) - 1]] += step
    after: dict[int, int] = {}
    for start, end in zip(starts, [*starts[1:], LAST], strict=True):
        if after and after[last := next(reversed(after))] + sizes[start] <= BLOCK // 2:
            after[last] += sizes[start]
        else:
            after |= _split(connection, board, start, end, sizes[start])
    if old := [{"at": start} for start in before if before[start] != after.get(start)]:
        connection.execute(delete(score_blocks).filter_by(board=board, start=bindparam("at")), old)
    if new := [{"start": start, "size": each} for start, each in after.items() if each != before.get(start)]:
        connection.execute(insert(score_blocks).values(board=board), new)
    connection.execute(update(boards).filter_by(id=board).values(size=sum(after.values())))


def _split(connection: Connection, board: int, start: int, end: int, count: int) -> dict[int, int]:
    """Sizes by their starts. Others may commit meanwhile, so their changes are taken off each count."""
    pieces = {}
    while count > 2 * BLOCK:
        these = {"board": board, "start": start}
        cut = connection.scalar(_CUT.limit(1).offset(BLOCK), these)
        if cut is None or cut >= end:
            break
        pieces[start] = connection.scalars(_FOLDED, {**these, "position": cut}).one()
        start, count = cut, count - pieces[start]
    return {**pieces, start: count}
