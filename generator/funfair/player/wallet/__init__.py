"""Points, cards, laps and milestones on the page. Only a campaign that has one of them loads this."""

from funfair.player.app import App
from funfair.player.wallet.gifts import Gifts


class Service:
    def __init__(self, app: App) -> None:
        app.results = Gifts(app)
