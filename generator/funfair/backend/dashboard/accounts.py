"""The staff's accounts. The dashboard's single password is the account `owner`, which has no row."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, Row, delete, select, update

from funfair.backend import audit_log
from funfair.backend.dashboard import password
from funfair.backend.database import upsert
from funfair.backend.tables import campaigns, staff
from funfair.errors import JobError

# Each may do all that those before it may.
ROLES = ("till", "manager", "owner")
OWNER = "owner"
LONGEST_NAME = 60


@dataclass(frozen=True)
class Account:
    id: int  # 0 for the single password
    name: str
    role: str
    campaigns: list[str] | None  # none for all, also those that are loaded later
    password: str  # its hash

    def is_at_least(self, role: str) -> bool:
        return ROLES.index(self.role) >= ROLES.index(role)

    def opens(self, campaign: str) -> bool:
        return self.campaigns is None or campaign in self.campaigns


SINGLE = Account(0, OWNER, "owner", None, "")


def any_exist(connection: Connection) -> bool:
    return bool(password.stored(connection) or connection.scalar(select(staff.c.id).limit(1)))


def by_id(connection: Connection, number: int) -> Account | None:
    if number:
        return next(map(_account, connection.execute(select(staff).filter_by(id=number))), None)
    known = password.stored(connection)
    return replace(SINGLE, password=known) if known else None


def by_name(connection: Connection, name: str) -> Account | None:
    if folded(name) in ("", OWNER):
        return by_id(connection, 0)
    return next(map(_account, connection.execute(select(staff).filter_by(folded=folded(name)))), None)


def listed(connection: Connection) -> list[Account]:
    first = by_id(connection, 0)
    others = map(_account, connection.execute(select(staff).order_by(staff.c.folded)))
    return [*([first] if first else []), *others]


def needed(connection: Connection, name: str) -> Account:
    if not name.strip() or (found := by_name(connection, name)) is None:
        known = ", ".join(each.name for each in listed(connection)) or "none"
        raise JobError(f'There is no account "{name}". There are: {known}.')
    return found


@dataclass
class Editor:
    """Changes accounts, and records that `who` did."""

    connection: Connection
    who: str
    now: int

    def add(self, name: str, role: str, held_to: Sequence[str], known: str) -> None:
        name = " ".join(unicodedata.normalize("NFKC", name).split())
        if not re.fullmatch(rf"\w[\w .@+'’#-]{{0,{LONGEST_NAME - 1}}}", _without_marks(name)):
            raise JobError(
                f"A name has 1 to {LONGEST_NAME} letters, digits, spaces and signs out of . @ + ' # - _, "
                "and begins with a letter or a digit."
            )
        if folded(name) == OWNER:
            raise JobError(f'"{OWNER}" is the name of the single password. Choose another.')
        rights = _rights(self.connection, role, held_to)
        new = upsert(self.connection, staff).values(name=name, folded=folded(name), password=known, **rights)
        if (row := self.connection.execute(new.on_conflict_do_nothing().returning(staff)).first()) is None:
            raise JobError(f'There is an account "{name}" already. Choose another name.')
        self._record("added an account", described(_account(row)))

    def set_rights(self, account: Account, role: str, held_to: Sequence[str]) -> None:
        change = update(staff).filter_by(id=_own_row(account)).values(_rights(self.connection, role, held_to))
        if (row := self.connection.execute(change.returning(staff)).first()) is None:
            raise JobError(f'The account "{account.name}" has been removed.')
        self._record("changed an account", described(_account(row)))

    def set_password(self, account: Account, known: str) -> Account:
        """This ends its sessions."""
        if account.id:
            self.connection.execute(update(staff).filter_by(id=account.id).values(password=known))
        else:
            password.store(self.connection, known)
        self._record("set a password", account.name)
        return replace(account, password=known)

    def remove(self, account: Account) -> None:
        if self.connection.execute(delete(staff).filter_by(id=_own_row(account))).rowcount:
            self._record("removed an account", account.name)

    def _record(self, action: str, detail: str) -> None:
        audit_log.record(self.connection, None, self.who, self.now, action, detail)


def described(account: Account) -> str:
    return f"{account.name}: {account.role}, {', '.join(account.campaigns or ['all campaigns'])}"


def folded(name: str) -> str:
    name = unicodedata.normalize("NFKC", name.encode(errors="replace").decode())
    return " ".join(name.casefold().replace("’", "'").split())


def _without_marks(name: str) -> str:
    """Vowel signs, as in Hindi or Thai, are no letters to `re`."""
    return "".join("a" if unicodedata.category(each).startswith("M") else each for each in name)


def _rights(connection: Connection, role: str, held_to: Sequence[str]) -> dict[str, Any]:
    if role not in ROLES:
        raise JobError(f"Choose a role: {', '.join(ROLES)}.")
    if held_to and role == "owner":
        raise JobError("An owner opens every campaign. Choose no campaigns, or make a manager.")
    loaded = sorted(connection.scalars(select(campaigns.c.id)))
    for campaign in held_to:
        if campaign not in loaded:
            raise JobError(f'No campaign "{campaign}" is loaded. There are: {", ".join(loaded) or "none"}.')
    return {"role": role, "campaigns": sorted(set(held_to))}


def _own_row(account: Account) -> int:
    if not account.id:
        raise JobError(f'"{OWNER}" is the single password. Only the password itself can be changed.')
    return account.id


def _account(row: Row[Any]) -> Account:
    return Account(row.id, row.name, row.role, row.campaigns or None, row.password)
