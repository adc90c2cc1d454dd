"""Claims what games on this phone have earned. A claim stays in the record until the referee has answered."""

from typing import Any

from funfair.kit.view import Element, attribute, find_all
from funfair.pages.table.player.alone_record import Record
from funfair.pages.table.player.earned import show_earned
from funfair.pages.table.player.screen.reading import Reading
from funfair.player.app import App
from funfair.player.motion import sleep
from funfair.player.retry import Retry
from funfair.rules.turns import Refusal, Reward, Turn

FINAL = ("already_given", "ended")


class Rewards:
    def __init__(self, app: App, element: Element, record: Record, data: Any, reading: Reading) -> None:
        self._words = data["words"]
        self._reading = reading
        self._app = app
        self._element = element
        self._record = record
        self._rewards: dict[str, Reward] = {each["id"].rpartition(":")[2]: each for each in data["rewards"]}
        # These take a game that the backend ran.
        for offer in find_all("[data-deed][data-online]", element):
            self._rewards.pop(attribute(offer, "data-deed"), None)
        self._claiming = False

    async def claim(self) -> None:
        if self._claiming:
            return
        self._claiming, retry = True, Retry(3000, 60_000)
        try:
            while self._record.owed() and self._element.hasAttribute("data-current"):
                if not await self._claim_first():
                    await sleep(retry.delay())
        finally:
            self._claiming = False

    async def _claim_first(self) -> bool:
        for deed in self._record.owed()[:1]:
            if deed in self._rewards:
                try:
                    turn = await self._app.referee.reward(self._rewards[deed])
                    await self._announce(turn, self._words("table_for_" + deed))
                except Refusal as refusal:
                    if refusal.reason not in FINAL:
                        return False
            self._record.settle(deed)
        return True

    async def _announce(self, turn: Turn, heading: str) -> None:
        tell = self._app.results.hold(turn, heading)
        self._app.keep_snapshot()
        self._app.refresh()
        await self._reading.done()
        tell()
        if turn["extra"]:
            show_earned(self._app, self._element, heading, turn["extra"])
