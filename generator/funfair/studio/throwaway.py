"""The preview's own backend. It starts empty, tells nobody anything and holds no real code."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from funfair.backend import loading
from funfair.backend.app import create_app
from funfair.backend.database import Database
from funfair.backend.service import Service
from funfair.campaign.backend import Backend
from funfair.campaign.model import Campaign, Prize

MOST_CODES = 1000


class Throwaway:
    def __init__(self) -> None:
        self._folder = TemporaryDirectory(prefix="funfair-preview-", ignore_cleanup_errors=True)
        self._database = Database(f"sqlite:///{Path(self._folder.name) / 'preview.db'}")
        self._database.migrate()
        self.app = create_app(Service(self._database))

    def load(self, campaign: Campaign) -> None:
        self._database.run(lambda connection: loading.load(connection, campaign))

    def close(self) -> None:
        self._database.engine.dispose()
        self._folder.cleanup()


def rehearsal(campaign: Campaign) -> Campaign:
    """The campaign with a backend on the page's own origin, which has no webhooks and needs no sign-in."""
    prizes = {name: _with_fake_codes(name, prize) for name, prize in campaign.prizes.items()}
    return campaign.model_copy(update={"backend": Backend.model_construct(url="/"), "prizes": prizes})


def _with_fake_codes(name: str, prize: Prize) -> Prize:
    if prize.codes is None:
        return prize
    count = min(len(prize.codes.lines), MOST_CODES)
    lines = {f"FAKE-{name}-{number:04}": number for number in range(1, count + 1)}
    return prize.model_copy(update={"codes": replace(prize.codes, lines=lines)})
