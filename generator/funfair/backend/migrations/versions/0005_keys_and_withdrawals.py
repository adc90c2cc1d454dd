"""Keys that were rotated, tokens and test links that were withdrawn, and codes that were set aside."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "keys",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("campaign", sa.String(), nullable=False),
        sa.Column("purpose", sa.String(), nullable=False),
        sa.Column("secret", sa.String(), nullable=False),
        sa.Column("until", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "test_links",
        sa.Column("campaign", sa.String(), nullable=False),
        sa.Column("until", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("campaign", "until"),
    )
    op.add_column("codes", sa.Column("set_aside", sa.Integer(), nullable=True))
    op.add_column("players", sa.Column("token_salt", sa.String(), nullable=False, server_default=""))
    for column in ("member", "test_until"):
        some = sa.text(f"{column} IS NOT NULL")
        op.create_index(f"players_by_{column}", "players", [column], sqlite_where=some, postgresql_where=some)
