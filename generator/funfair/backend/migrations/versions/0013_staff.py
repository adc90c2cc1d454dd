"""The staff's accounts, who redeemed a win, and the audit log."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "staff",
        sa.Column("id", serial, primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("folded", sa.String(), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Column("campaigns", sa.JSON(), nullable=False),
        sa.Column("password", sa.String(), nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("staff_by_name", "staff", ["folded"], unique=True)
    op.create_table(
        "audit_log",
        sa.Column("id", serial, primary_key=True),
        sa.Column("campaign", sa.String(), nullable=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("who", sa.String(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("detail", sa.String(), nullable=False),
    )
    op.create_index("audit_log_by_campaign", "audit_log", ["campaign", "id"])
    op.add_column("wins", sa.Column("redeemer", sa.String(), nullable=True))
