"""The mail with a sign-in code."""

from sqlalchemy import Connection

from funfair.backend import outbox


def post_code(connection: Connection, campaign: str, to: str, code: str, now: int, expires: int) -> None:
    event = {"type": "code", "campaign": campaign, "at": now, "to": to, "code": code}
    outbox.post_urgent(connection, [outbox.CODE_MAIL], event, expires)
