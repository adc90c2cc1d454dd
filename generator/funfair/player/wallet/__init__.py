"""Points, cards, laps and milestones on the page. Only a campaign that has one of them loads this."""

from funfair.player.app import App
from funfair.player.dom import attribute, copy_of, find, find_all, flag
from funfair.player.wallet.gifts import Gifts


class Service:
    def __init__(self, app: App) -> None:
        self._app = app
        app.results = Gifts(app)
        app.actions["collect"] = app.actions["close"]
        app.actions["prizes"] = lambda button: self._show_prizes()

    def _show_prizes(self) -> None:
        """The wallet heads "My prizes", since not every page has counters."""
        self._app.prizes.show_all()
        standing, veil, holdings = self._app.referee.standing(), find(".veil.wins"), copy_of("holdings")
        if veil is None or holdings is None or not (standing["points"] or standing["cards"]):
            return
        for points in find_all("[data-slot=points] b", holdings):
            points.textContent = str(standing["points"])
        for card in find_all("[data-held]", holdings):
            copies = standing["cards"].get(attribute(card, "data-held"), 0)
            find("b", card).textContent = f"×{copies}"
            flag(card, "hidden", not copies)
        find("[data-slot=cards]", veil).prepend(holdings)
        self._app.prizes.refresh()
