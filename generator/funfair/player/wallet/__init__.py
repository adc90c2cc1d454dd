"""Points, cards, laps and milestones on the page. Only a campaign that has one of them loads this."""

from typing import Any

from browser import aio

from funfair.player.app import App
from funfair.player.dom import Element, attribute, copy_of, find, find_all, flag
from funfair.player.motion import sleep
from funfair.player.wallet.gifts import Gifts

DOUBLE_TAP = 350


class Service:
    def __init__(self, app: App) -> None:
        self._app = app
        app.results = Gifts(app)
        app.actions["collect"] = lambda button: aio.run(self._collect())
        app.actions["wallet"] = lambda button: aio.run(app.flow.go(attribute(button, "data-to")))
        app.prizes.add_wallet = self._list
        app.watchers.append(self._tell_sent)

    def _tell_sent(self) -> None:
        """What the team's server gave while the player was elsewhere, once on each phone."""
        app, record = self._app, self._app.referee.record
        sent = [each for each in app.referee.listed("gifts") if isinstance(each, dict) and "id" in each]
        new = [each for each in sent if each["id"] not in record.part("gifts_told", list)]
        if not new or find("[data-turn]") is not None:
            return
        record.write({"gifts_told": [each["id"] for each in sent]})
        for gift in new:
            turn: Any = {"shown": {}, "extra": 0, "win": None, "missed": None, "given": [gift]}
            heading = app.words("thanks_for_buying" if gift.get("why") == "shop" else "gift_for_you")
            app.results.hold(turn, heading)()

    async def _collect(self) -> None:
        """The button lies over the game's, and the second half of a double tap must spend no chance."""
        self._app.dialogs.close()
        flag(find(".gains"), "data-shield", True)
        await sleep(DOUBLE_TAP)
        flag(find(".gains"), "data-shield", False)

    def _list(self, cards: Element) -> None:
        """The wallet heads "My prizes", since not every page has counters."""
        standing, holdings = self._app.referee.standing(), find(".holdings", cards)
        if holdings is None:
            holdings = copy_of("holdings") if standing["points"] or standing["cards"] else None
        if holdings is None:
            return
        for points in find_all("[data-slot=points] b", holdings):
            points.textContent = str(standing["points"])
        for card in find_all("[data-held]", holdings):
            copies = standing["cards"].get(attribute(card, "data-held"), 0)
            find("b", card).textContent = f"×{copies}"
            flag(card, "hidden", not copies)
        cards.prepend(holdings)
