"""Adding codes to a prize."""

from collections.abc import Sequence

from sqlalchemy import Connection

from funfair.backend.database import upsert
from funfair.backend.tables import codes


def add_codes(connection: Connection, campaign: str, prize: str, new: Sequence[str]) -> int:
    """Gives how many were new. A code that the campaign has had, for any prize, is never added again."""
    rows = [{"campaign": campaign, "prize": prize, "code": code, "given": False} for code in new]
    if not rows:
        return 0
    return len(
        connection.execute(
            upsert(connection, codes).on_conflict_do_nothing().returning(codes.c.id), rows
        ).all()
    )
