"""Signed cookies, which any worker can check. The password's hash is signed too, so they end with it."""

import hmac
import re
import secrets
from dataclasses import dataclass

from sqlalchemy import Connection, select

from funfair.backend.dashboard import accounts
from funfair.backend.dashboard.accounts import Account
from funfair.backend.database import upsert
from funfair.backend.service import Service
from funfair.backend.tables import tallies

COOKIE = "funfair_dashboard"
LIFE = 12 * 3600

# The session, its end, the account unless it is the single password's, and the signature.
_PARTS = re.compile(r"(([0-9a-f]{32})\.(\d{1,12})(?:\.(\d{1,12}))?)\.([0-9a-f]{64})", re.ASCII)


@dataclass(frozen=True)
class Session:
    id: str
    until: int
    csrf: str
    account: Account  # as it is now


def begin(service: Service, account: Account) -> str:
    """Gives the cookie's value."""
    claim = f"{secrets.token_hex(16)}.{service.now() + LIFE}" + (f".{account.id}" if account.id else "")
    return f"{claim}.{_sign(service, account, claim)}"


def resume(connection: Connection, service: Service, cookie: str) -> Session | None:
    if not (parts := _PARTS.fullmatch(cookie)):
        return None
    claim, name, until, number, signature = parts.groups()
    account = accounts.by_id(connection, int(number or 0))
    if account is None or not hmac.compare_digest(signature, _sign(service, account, claim)):
        return None
    ended = select(tallies.c.until).filter_by(name=f"signed out {name}")
    if service.now() >= int(until) or connection.scalar(ended):
        return None
    return Session(name, int(until), _sign(service, account, claim, "dashboard form"), account)


def end(connection: Connection, session: Session) -> None:
    """So that a copy of the cookie is worth nothing either."""
    new = upsert(connection, tallies).values(name=f"signed out {session.id}", until=session.until, count=1)
    connection.execute(new.on_conflict_do_nothing())


def _sign(service: Service, account: Account, claim: str, purpose: str = "dashboard session") -> str:
    return service.sign(purpose, "", f"{account.password}\n{claim}")
