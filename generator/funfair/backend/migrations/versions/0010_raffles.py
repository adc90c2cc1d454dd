"""Raffles, their entrants and their places, and what the list of recent winners needs."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "raffles",
        sa.Column("campaign", sa.String(), nullable=False),
        sa.Column("raffle", sa.String(), nullable=False),
        sa.Column("terms", sa.JSON(), nullable=False),
        sa.Column("source", sa.String(), nullable=False),
        sa.Column("closed_at", sa.BigInteger(), nullable=False),
        sa.Column("entries", sa.BigInteger(), nullable=False),
        sa.Column("entrants", sa.BigInteger(), nullable=False),
        sa.Column("digest", sa.String(), nullable=True),
        sa.Column("seed", sa.String(), nullable=True),
        sa.Column("drawn_at", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("campaign", "raffle"),
    )
    op.create_table(
        "raffle_entrants",
        sa.Column("campaign", sa.String(), nullable=False),
        sa.Column("raffle", sa.String(), nullable=False),
        sa.Column("player", sa.String(), nullable=False),
        sa.Column("entries", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("campaign", "raffle", "player"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "raffle_places",
        sa.Column("campaign", sa.String(), nullable=False),
        sa.Column("raffle", sa.String(), nullable=False),
        sa.Column("place", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("entry", sa.String(), nullable=False),
        sa.Column("player", sa.String(), nullable=False),
        sa.Column("win", sa.String(), nullable=True),
        sa.Column("pass_number", sa.Integer(), nullable=True),
        sa.Column("passed_at", sa.BigInteger(), nullable=True),
        sa.Column("passed_to", sa.String(), nullable=True),
        sa.Column("why", sa.String(), nullable=True),
        sa.Column("note", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("campaign", "raffle", "place"),
    )
    op.create_index("raffle_places_by_player", "raffle_places", ["player"])
    op.create_index("wins_by_time", "wins", ["campaign", "at"])
    op.add_column("players", sa.Column("erased_at", sa.BigInteger(), nullable=True))
    earlier = (
        "UPDATE players SET erased_at = :now WHERE subject IS NULL AND id IN (SELECT player FROM erased)"
    )
    op.execute(sa.text(earlier).bindparams(now=int(time.time())))
