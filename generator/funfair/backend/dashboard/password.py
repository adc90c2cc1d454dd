"""Passwords, of which the database holds scrypt hashes, and the owner's single one."""

import hashlib
import hmac
import secrets
import threading
import unicodedata

from sqlalchemy import Connection

from funfair.backend import settings
from funfair.errors import JobError

SHORTEST, LONGEST = 10, 200
NAME = "dashboard password"
COST = (2**15, 8, 3)  # scrypt's N, r and p
# Nothing matches it, and finding that out takes as long as for a name that has an account.
NOBODYS = ":".join(["scrypt", *map(str, COST), "salt", ""])

# Each hash takes 32 MB and a core, which the players need more.
_one_at_a_time = threading.Lock()


def new(password: str) -> str:
    """Its hash, if it will do."""
    if not SHORTEST <= len(password) <= LONGEST:
        raise JobError(
            f"A password has {SHORTEST} to {LONGEST} characters, and this one has {len(password)}. "
            "Nothing was changed."
        )
    return hashed(password)


def hashed(password: str) -> str:
    salt = secrets.token_hex(16)
    return ":".join(["scrypt", *map(str, COST), salt, _scrypt(password, salt, *COST)])


def matches(password: str, known: str) -> bool:
    _, n, r, p, salt, digest = known.split(":")
    return hmac.compare_digest(_scrypt(password, salt, int(n), int(r), int(p)), digest)


def stored(connection: Connection) -> str | None:
    return settings.get(connection, NAME)


def store(connection: Connection, known: str) -> None:
    settings.put(connection, NAME, known)


def _scrypt(password: str, salt: str, n: int, r: int, p: int) -> str:
    # A terminal and a phone may encode the same accent differently.
    typed = unicodedata.normalize("NFKC", password).encode(errors="replace")
    with _one_at_a_time:
        return hashlib.scrypt(typed, salt=salt.encode(), n=n, r=r, p=p, maxmem=256 * n * r).hex()
