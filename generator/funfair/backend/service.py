"""What every request shares: the database, the secret, the clock and the campaigns."""

import hashlib
import hmac
import secrets
import time
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path

from sqlalchemy import Connection, bindparam, select

from funfair.backend import tables
from funfair.backend.config import CampaignConfig, Key
from funfair.backend.database import Database, upsert
from funfair.backend.installed_types import InstalledTypes
from funfair.backend.limits import Limiter
from funfair.backend.moments import Moments
from funfair.backend.queue import Queue
from funfair.backend.statements import Statement
from funfair.rules.turns import Refusal, Step

# The rest of the database's connections are for the dashboard, the tables and webhooks.
# SQLite has one writer, and more threads would only get in its way.
THREADS = {"postgresql": 8, "sqlite": 2}

_REVISION = Statement(select(tables.campaigns.c.revision).filter_by(id=bindparam("of")))


class Service:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], float] = time.time,
        below: Callable[[int], int] = secrets.randbelow,
        folders: Mapping[str, Path] = {},
    ) -> None:
        """The database has been migrated."""
        self.database = database
        self.clock = clock
        self.below = below
        self.is_preview = False  # anyone may then enter the testers' code
        self.forced_step: Step | None = None  # in a preview, what the next input of a round comes to
        self.types = InstalledTypes(folders)
        self._secret = database.run(_secret)
        self.limiter = Limiter(self.key("address"))
        self.moments = Moments()
        self.on_read: Callable[[CampaignConfig], None] = lambda config: None
        self.queue = Queue(THREADS[database.engine.name])
        # Given a route's name, the status, any refusal and the seconds taken. The queue counts `busy`.
        self.on_answer: Callable[[str, int, str, float], None] = lambda *_: None
        self._configs: dict[str, tuple[int, CampaignConfig]] = {}

    def now(self) -> int:
        return int(self.clock())

    def key(self, purpose: str, campaign: str = "") -> str:
        """A secret for one purpose. Knowing it gives away no other."""
        return _derived(self._secret, f"{purpose}\n{campaign}")

    def sign(self, purpose: str, campaign: str, text: str) -> str:
        """A keyed hash. With no campaign, it is the same for all."""
        return hmac.new(self.key(purpose, campaign).encode(), text.encode(), hashlib.sha256).hexdigest()

    def last_config(self, campaign: str) -> CampaignConfig | None:
        return self._configs[campaign][1] if campaign in self._configs else None

    def config(self, connection: Connection, campaign: str, revision: int | None = None) -> CampaignConfig:
        """The current one. A caller that has just read its revision saves a query."""
        if revision is None and "\0" not in campaign:
            revision = next((row.revision for row in _REVISION.rows(connection, {"of": campaign})), None)
        if revision is None:
            raise Refusal("not_found")
        known = self._configs.get(campaign)
        if known is None or known[0] != revision:
            row = connection.execute(select(tables.campaigns).filter_by(id=campaign)).one()
            row.edition["rotated"] = _rotated_keys(connection, campaign)
            known = self._configs[campaign] = row.revision, row.edition
            self.on_read(row.edition)
        return known[1]


@lru_cache(maxsize=256)
def _derived(secret: bytes, name: str) -> str:
    return hmac.new(secret, name.encode(), hashlib.sha256).hexdigest()


def _rotated_keys(connection: Connection, campaign: str) -> dict[str, list[Key]]:
    found: dict[str, list[Key]] = {}
    for row in connection.execute(
        select(tables.keys).filter_by(campaign=campaign).order_by(tables.keys.c.id)
    ):
        found.setdefault(row.purpose, []).append({"secret": row.secret, "until": row.until})
    return found


def _secret(connection: Connection) -> bytes:
    """Made on the first start. It is in the database so that every machine has it, and every backup."""
    new = upsert(connection, tables.settings).values(name="secret", value=secrets.token_hex(32))
    connection.execute(new.on_conflict_do_nothing())
    return bytes.fromhex(connection.scalars(select(tables.settings.c.value).filter_by(name="secret")).one())
