"""Stock counted on many rows, the lists of codes that are loaded, and indexes for long histories."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _give_stock_lanes()
    op.create_table(
        "code_lists",
        sa.Column("campaign", sa.String(), nullable=False),
        sa.Column("prize", sa.String(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("facts", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("campaign", "prize", "digest"),
    )
    op.create_index("wins_in_order", "wins", ["player", "number"])
    op.drop_index("wins_by_player", "wins")
    op.create_index("outbox_by_address", "outbox", ["campaign", "url", "due"])
    op.drop_index("outbox_due", "outbox")
    if op.get_bind().dialect.name == "postgresql":
        # Both are read from the front of an index, past all that has left it since the last vacuum.
        for queue in ("codes", "outbox"):
            op.execute(
                f"ALTER TABLE {queue} SET (autovacuum_vacuum_scale_factor = 0, "
                "autovacuum_vacuum_threshold = 10000, vacuum_index_cleanup = on)"
            )


def _give_stock_lanes() -> None:
    """SQLite can't change a primary key."""
    earlier = op.get_bind().execute(sa.text("SELECT * FROM stock")).all()
    op.drop_table("stock")
    stock = op.create_table(
        "stock",
        sa.Column("campaign", sa.String(), nullable=False),
        sa.Column("prize", sa.String(), nullable=False),
        sa.Column("lane", sa.Integer(), nullable=False, autoincrement=False, server_default="0"),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("won_that_day", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("campaign", "prize", "lane"),
    )
    op.bulk_insert(stock, [row._asdict() for row in earlier])
