"""Judging a password, and locking out an address that guesses."""

import threading

from funfair.backend import limits
from funfair.backend.dashboard import accounts, password
from funfair.backend.service import Service

MOST, WINDOW = 10, 10 * 60
TOO_MANY = f"Too many attempts from this address. Try again in {WINDOW // 60} minutes."

# An attempt counts until it proves right, so a whole shift that signs in at once must take turns.
_in_turn = threading.Lock()


def judge(service: Service, name: str, typed: str) -> accounts.Account | None:
    """The account, if the password is its own. Raises a Refusal while the address is locked out."""
    database = service.database
    with _in_turn:
        # Counted before the password is looked at, or guesses sent all at once would all be judged.
        database.write(service.limiter.shared, "login", MOST, WINDOW, service.now())
        account = database.read(accounts.by_name, name)
        if not password.matches(typed, account.password if account else password.NOBODYS):
            return None
        database.write(limits.forgive, service.limiter.name("login"), 1)
    return account
