"""Entry codes from packs."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "entry_codes",
        sa.Column("campaign", sa.String(), nullable=False),
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("task", sa.String(), nullable=False),
        sa.Column("used_at", sa.BigInteger(), nullable=True),
        sa.Column("player", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("campaign", "code"),
        sqlite_with_rowid=False,
    )
    some = sa.text("player IS NOT NULL")
    op.create_index(
        "entry_codes_by_player", "entry_codes", ["player"], sqlite_where=some, postgresql_where=some
    )
    used, columns = sa.text("used_at IS NOT NULL"), ["campaign", "task", "player", "used_at"]
    op.create_index("entry_codes_used", "entry_codes", columns, sqlite_where=used, postgresql_where=used)
