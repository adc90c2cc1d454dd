"""Which wins have been mailed, and which claims came by a private link."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("wins", sa.Column("mailed", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("leads", sa.Column("by_link", sa.Boolean(), nullable=False, server_default=sa.false()))
