"""The preview's own backend. It starts empty, tells nobody anything and gives no real code."""

import logging
import secrets
import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from pydantic import BaseModel, NonNegativeInt
from sqlalchemy import Connection
from starlette.types import Receive, Scope, Send

from funfair.backend import loading
from funfair.backend.app import ROUTES, create_app
from funfair.backend.config import CampaignConfig
from funfair.backend.database import Database
from funfair.backend.moments import Moments
from funfair.backend.routes import Call, Route
from funfair.backend.service import Service
from funfair.backend.transaction import Answer, open_player
from funfair.campaign import barcodes
from funfair.campaign.model import Campaign
from funfair.campaign.prize import Prize
from funfair.campaign.settings.backend import Backend
from funfair.campaign.tasks import Task
from funfair.rules.misses import within
from funfair.rules.wallet import Wallet
from funfair.studio.rehearsal import mail, sign_in
from funfair.studio.rehearsal.friends import a_friend_plays
from funfair.studio.rehearsal.leaderboards import a_board_fills
from funfair.studio.rehearsal.raffles import a_raffle_goes

MOST_CODES = 1000
_LOG = logging.getLogger("funfair.backend")
_SHIFT: ContextVar[int] = ContextVar("shift", default=0)


class Steering(BaseModel):
    purse: dict[str, NonNegativeInt | dict[str, NonNegativeInt]] = {}
    rewards: list[str] | None = None
    positions: dict[str, NonNegativeInt] = {}
    numbers: list[tuple[int, NonNegativeInt]] | None = None
    """Each waits for a call of `below` with its limit."""
    misses: dict[str, tuple[NonNegativeInt, NonNegativeInt]] = {}
    moment: str | None = None
    """The prize whose moment is due, for as long as these numbers hold."""
    step: Any = None
    """Likewise, what a round's input comes to."""


class ForcedMoments(Moments):
    """A moment comes only when it is asked for. A clock that is put forward would bring many at once."""

    due: str | None = None

    def take(
        self,
        connection: Connection,
        config: CampaignConfig,
        prize: str,
        player: str,
        now: int,
        claim: Callable[[], bool],
    ) -> int | None:
        if prize != self.due or not claim():
            return None
        self.due = None
        return 0


class Throwaway:
    def __init__(self, show_fault: Callable[[str], None]) -> None:
        self._show_fault = show_fault
        self._folder = TemporaryDirectory(prefix="funfair-preview-", ignore_cleanup_errors=True)
        self._database = Database(f"sqlite:///{Path(self._folder.name) / 'preview.db'}")
        self._database.migrate()
        self._numbers: list[tuple[int, int]] = []
        self._service = Service(self._database, lambda: time.time() + _SHIFT.get(), self._below)
        self._service.is_preview = True
        self._service.moments = self._moments = ForcedMoments()
        steering = Route(self._steer, "POST", "rehearsal", None, token=True)
        rehearsing = [steering, a_friend_plays, a_raffle_goes, a_board_fills, sign_in.proofs]
        self._app = create_app(self._service, routes=[*ROUTES, *rehearsing])
        # A handler would stop the log from reaching the terminal.
        _LOG.addFilter(self._note)

    async def answer(self, shift: int, scope: Scope, receive: Receive, send: Send) -> None:
        """With its clock this many seconds ahead."""
        token = _SHIFT.set(shift)
        try:
            await self._app(scope, receive, send)
        finally:
            _SHIFT.reset(token)

    def _note(self, record: logging.LogRecord) -> bool:
        """A backend tells players nothing of a fault in a game's rules, so the preview reads its log."""
        if record.module == "games" and record.levelno >= logging.ERROR:
            self._show_fault(record.getMessage())
        return True

    def _below(self, limit: int) -> int:
        is_next = self._numbers and self._numbers[0][0] == limit
        return self._numbers.pop(0)[1] % limit if is_next else secrets.randbelow(limit)

    def _steer(self, call: Call, body: Steering) -> Answer:
        def work(connection: Connection) -> Answer:
            transaction = open_player(call.service, connection, call.token, lock=True)
            transaction.state["purse"].update(cast(Wallet, body.purse))
            transaction.state["positions"].update(body.positions)
            if body.rewards is not None:
                transaction.state["rewards"] = body.rewards
            if body.misses:
                purse = transaction.state["purse"]
                purse["misses"] = within(purse.get("misses", {}), body.misses)
            transaction.save()
            return {"rounds": transaction.state.get("rounds", {})}

        answer = self._database.run(work)
        if body.numbers is not None:
            self._numbers, self._moments.due = body.numbers, body.moment
            self._service.forced_step = body.step
        return answer

    def load(self, campaign: Campaign, folder: Path) -> None:
        self._service.types.folders[campaign.id] = folder
        loading.load(self._database, [campaign])

    def letters(self, campaign: str, home: str) -> list[dict[str, str]]:
        return self._database.read(mail.latest, self._service, campaign, home)

    def close(self) -> None:
        _LOG.removeFilter(self._note)
        self._database.engine.dispose()
        self._folder.cleanup()


def rehearsal(campaign: Campaign) -> Campaign:
    """The campaign with a backend on the page's own origin, which sends nothing and needs no sign-in."""
    prizes = {
        name: _with_fake_codes(name, prize, place)
        for place, (name, prize) in enumerate(campaign.prizes.items())
    }
    tasks = {name: _with_few_codes(task) for name, task in campaign.tasks.items()}
    backend = Backend.model_construct(url="/", mail=campaign.backend.mail if campaign.backend else None)
    if campaign.backend and campaign.sign_in_ways:
        backend = sign_in.rehearsed(backend, campaign.backend.sign_in)
    return campaign.model_copy(update={"backend": backend, "prizes": prizes, "tasks": tasks})


def _with_few_codes(task: Task) -> Task:
    """They are loaded again at each edit."""
    if task.codes is None:
        return task
    lines = dict(islice(task.codes.lines.items(), MOST_CODES))
    return task.model_copy(update={"codes": replace(task.codes, lines=lines)})


def _with_fake_codes(name: str, prize: Prize, place: int) -> Prize:
    if prize.codes is None:
        return prize
    count = min(len(prize.codes.lines), MOST_CODES)
    lines = {f"FAKE-{name}-{number:04}": number for number in range(1, count + 1)}
    if prize.barcode:
        lines = {barcodes.example(prize.barcode, "FAKE", place * MOST_CODES + n): n for n in lines.values()}
    return prize.model_copy(update={"codes": replace(prize.codes, lines=lines)})
