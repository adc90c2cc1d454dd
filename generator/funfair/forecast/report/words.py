"""The report's own text, and how it writes numbers and days."""

from datetime import timedelta

from funfair.build.weights import size_text
from funfair.campaign.catalogue import Catalogue
from funfair.campaign.model import Campaign
from funfair.forecast.progress import Stage

SIGNS = {"GBP": "£", "USD": "$", "EUR": "€", "CNY": "¥", "RMB": "¥"}


class Words(Catalogue):
    section = "report"
    size = staticmethod(size_text)

    def __init__(self, campaign: Campaign, language: str | None = None) -> None:
        super().__init__(language or campaign.language, [page.page_type() for page in campaign.pages])
        self._campaign = campaign

    def doing(self, stage: Stage) -> str:
        return self(f"doing_{stage.name}", page=stage.page, day=stage.day, days=stage.days)

    def page_type(self, name: str) -> str:
        return self(f"type_{name}") if f"type_{name}" in self else self.type_name(name)

    def number(self, number: float) -> str:
        if 0 < number < 0.01:
            return "<0.01"
        return f"{number:,.0f}" if number >= 100 else f"{round(number, 1 if number >= 10 else 2):g}"

    def money(self, amount: float) -> str:
        figure = f"{amount:,.0f}" if amount >= 1000 or not amount else f"{amount:,.2f}"
        if 0 < amount < 0.01:
            figure = f"{amount:.6f}".rstrip("0").ljust(4, "0")
        currency = self._campaign.currency or ""
        sign = SIGNS.get(currency.upper(), currency)
        return f"{figure} {sign}" if any(map(str.isalpha, sign)) else sign + figure

    def share(self, share: float, aligned: bool = False) -> str:
        """Never rounded to none or to all."""
        if 0 < share < 0.001:
            return "<0.1%"
        if 0.999 < share < 1 - 1e-9:
            return ">99.9%"
        return f"{share:.1%}" if aligned else f"{round(share * 100, 1):g}%"

    def date(self, day: int) -> str:
        """Of a day counted from 1. Empty if the campaign has no start."""
        if not self._campaign.starts:
            return ""
        date = self._campaign.starts + timedelta(days=day - 1)
        return self("date", day=date.day, month=self("months").split()[date.month - 1])

    def day(self, day: int) -> str:
        return self("dated_day" if self._campaign.starts else "day", day=day, date=self.date(day))
