"""What the export of plays needs."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("answers", sa.Column("page", sa.String(), nullable=True))
    op.add_column("answers", sa.Column("number", sa.Integer(), nullable=True))
    op.add_column("table_plays", sa.Column("at", sa.BigInteger(), nullable=True))
