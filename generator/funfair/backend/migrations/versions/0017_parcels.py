"""Claims as parcels."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("leads", sa.Column("corrected_at", sa.BigInteger(), nullable=True))
    claims = sa.text("win IS NOT NULL")
    op.create_index(
        "leads_claiming", "leads", ["campaign", "id"], sqlite_where=claims, postgresql_where=claims
    )
