"""Players' names on the leaderboards."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "board_names",
        sa.Column("campaign", sa.String(), nullable=False),
        sa.Column("mark", sa.String(), nullable=False),
        sa.Column("player", sa.String(), nullable=True),
        sa.Column("name", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("campaign", "mark"),
    )
    op.create_index("board_names_by_player", "board_names", ["player"], unique=True)
