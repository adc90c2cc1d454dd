"""Leaderboards: their entries, what ranks are counted from, and the prizes given by rank."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "boards",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("campaign", sa.String(), nullable=False),
        sa.Column("page", sa.String(), nullable=False),
        sa.Column("period", sa.String(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("confirmed_at", sa.BigInteger(), nullable=True),
    )
    op.create_index("boards_once", "boards", ["campaign", "page", "period"], unique=True)
    op.create_table(
        "scores",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("board", sa.BigInteger(), nullable=False),
        sa.Column("player", sa.String(), nullable=False),
        sa.Column("score", sa.BigInteger(), nullable=False),
        sa.Column("position", sa.BigInteger(), sa.Computed("id - score * 8589934592", persisted=True)),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("took", sa.BigInteger(), nullable=False),
        sa.Column("signs", sa.String(), nullable=True),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("scores_once", "scores", ["player", "board"], unique=True)
    op.create_index("scores_in_order", "scores", ["board", "removed", "position"])
    flagged = sa.text("signs IS NOT NULL")
    op.create_index(
        "scores_flagged",
        "scores",
        ["board", "removed", "position"],
        sqlite_where=flagged,
        postgresql_where=flagged,
    )
    op.create_table(
        "score_blocks",
        sa.Column("board", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("start", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "score_changes",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("board", sa.BigInteger(), nullable=False),
        sa.Column("position", sa.BigInteger(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
    )
    op.create_index("score_changes_by_board", "score_changes", ["board"])
    op.create_table(
        "rank_prizes",
        sa.Column("board", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("rank", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("player", sa.String(), nullable=False),
        sa.Column("score", sa.BigInteger(), nullable=False),
        sa.Column("gave", sa.JSON(), nullable=False),
    )
    op.create_index("rank_prizes_by_player", "rank_prizes", ["player"])
