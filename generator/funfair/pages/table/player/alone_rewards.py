"""Claims what games on this phone have earned. A claim stays in the record until the referee has answered."""

from funfair.kit.view import View, attribute, find_all
from funfair.pages.table.player.alone_record import Record
from funfair.pages.table.player.screen.winnings import Winnings
from funfair.player.motion import sleep
from funfair.player.retry import Retry
from funfair.rules.turns import Refusal

FINAL = ("already_given", "ended")


class Rewards:
    def __init__(self, page: View, record: Record, winnings: Winnings) -> None:
        self._page, self._record, self._winnings = page, record, winnings
        self._rewards = {each["id"].rpartition(":")[2]: each for each in page.data["rewards"]}
        # These take a game that the backend ran.
        for offer in find_all("[data-deed][data-online]", page.element):
            self._rewards.pop(attribute(offer, "data-deed"), None)
        self._claiming = False

    async def claim(self) -> None:
        if self._claiming:
            return
        self._claiming, retry = True, Retry(3000, 60_000)
        try:
            while self._record.owed() and self._page.element.hasAttribute("data-current"):
                if not await self._claim(self._record.owed()[0]):
                    await sleep(retry.delay())
        finally:
            self._claiming = False

    async def _claim(self, deed: str) -> bool:
        if deed in self._rewards:
            try:
                await self._winnings.announce(await self._page.app.referee.reward(self._rewards[deed]), deed)
            except Refusal as refusal:
                if refusal.reason not in FINAL:
                    return False
        self._record.settle(deed)
        return True
