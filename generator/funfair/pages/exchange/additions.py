"""The warnings about offers, which look at all that a campaign gives."""

from funfair.kit.model import Campaign, Findings
from funfair.pages.exchange.economy import findings


class ExchangeCampaign(Campaign):
    def play_findings(self) -> Findings:
        yield from super().play_findings()
        yield from findings(self)
