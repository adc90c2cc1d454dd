"""Codes that sign a player in, and the address that one proves."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("players", sa.Column("email", sa.String(), nullable=True))
    op.create_table(
        "sign_in_codes",
        sa.Column("mark", sa.String(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("until", sa.BigInteger(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("mark", "digest"),
    )
    op.create_index("sign_in_codes_by_time", "sign_in_codes", ["until"])
