"""Winning moments."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "moments",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("campaign", sa.String(), nullable=False),
        sa.Column("prize", sa.String(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("closed_at", sa.BigInteger(), nullable=True),
        sa.Column("player", sa.String(), nullable=True),
        sa.Column("win", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    waiting = sa.text("closed_at IS NULL")
    op.create_index(
        "moments_waiting",
        "moments",
        ["campaign", "prize", "at"],
        sqlite_where=waiting,
        postgresql_where=waiting,
    )
