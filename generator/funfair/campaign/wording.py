"""Interface text, dates and odds, as pages and mail have them."""

import re
from datetime import datetime, time, timedelta

from funfair.campaign.catalogue import Catalogue, spelt
from funfair.campaign.grant import Grant
from funfair.campaign.model import Campaign
from funfair.campaign.named_draws import Period
from funfair.campaign.page import Page
from funfair.campaign.widths import width_in_ems
from funfair.reading.hours import DailyHours

IN_CHINESE = {
    "Shanghai": "北京",
    "Hong Kong": "香港",
    "Macau": "澳门",
    "Taipei": "台北",
    "Singapore": "新加坡",
    "London": "伦敦",
    "New York": "纽约",
}


class Wording(Catalogue):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign.language, [page.page_type() for page in campaign.pages], campaign.strings)
        self._prizes, self._draws = campaign.prizes, campaign.draws
        city = campaign.timezone.rpartition("/")[2].replace("_", " ")
        if campaign.timezone.startswith("Etc/GMT"):
            # These names carry the opposite sign to the one that people use.
            city = "UTC" + campaign.timezone.removeprefix("Etc/GMT").translate(str.maketrans("+-", "-+"))
        self.zone = self("zone", city=IN_CHINESE.get(city, city) if self.language == "zh-CN" else city)

    def name_of(self, page: Page) -> str:
        """What the rules sheet calls its type."""
        own, name = self.of(page.page_type()), f"{page.type}_name"
        return own(name) if name in own else spelt(page.type)

    def odds_of(self, page: Page) -> str:
        """The sentence over its tables of odds."""
        own, name = self.of(page.page_type()), f"{page.type}_odds"
        return own(name if name in own else "skill_odds" if page.is_skill else "game_odds")

    def own_name(self, draw: object) -> str | None:
        """Of a named draw, so that players find it on the rules sheet."""
        return self._draws[draw].name if isinstance(draw, str) else None

    def grant(self, grant: Grant) -> str:
        """What it gives, in a few words."""
        parts = [
            self._prizes[grant.prize].name if grant.prize else "",
            (self.own_name(grant.draw) or self("a_draw")) if grant.draw and not grant.prize else "",
            self("points_count", count=grant.points) if grant.points else "",
            self("chances_count", count=grant.chances) if grant.chances else "",
        ]
        return " + ".join(filter(None, parts))

    def ranks(self, first: int, last: int) -> str:
        return self("ranks_one", rank=first) if first == last else self("ranks_range", first=first, last=last)

    def start(self, moment: datetime) -> str:
        return self._zoned(self("date_time", date=self.date(moment), clock=f"{moment:%H:%M}"))

    def end(self, first_after: datetime) -> str:
        """The last day, or the last minute, that is included."""
        last = first_after - timedelta(seconds=1)
        return self._zoned(self.date(last)) if first_after.time() == time.min else self.start(last)

    def period(self, period: Period) -> str:
        """Whole days are given without their times."""
        first, after = period.starts, period.until
        by_day = all(each.time() == time.min for each in (first, after) if each)

        def written(moment: datetime) -> str:
            date = self.date(moment)
            return date if by_day else self("date_time", date=date, clock=f"{moment:%H:%M}")

        since, last = first and written(first), after and written(after - timedelta(seconds=1))
        if since and last:
            return self._zoned(since if since == last else self("period_between", first=since, last=last))
        return self._zoned(self("period_from", time=since) if since else self("period_until", time=last))

    def daily(self, hours: DailyHours) -> str:
        first, after = (
            f"{second // 3600:02}:{second // 60 % 60:02}" for second in (hours.first, hours.after)
        )
        return self("daily_hours", first=first, last=after)

    def date(self, moment: datetime) -> str:
        month = self("months").split()[moment.month - 1]
        return self("date", day=moment.day, month=month, year=moment.year)

    def _zoned(self, text: str) -> str:
        return self("zoned", time=text, zone=self.zone)


def longest_word_in_ems(text: str) -> float:
    """Chinese can break anywhere, and Thai, Lao, Burmese and Khmer between words that no space parts."""
    return max(
        map(width_in_ems, re.findall(r"[^\s\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\uffff]+", text)),
        default=1.0,
    )


def headline_scale(text: str) -> float:
    """The font size, as a share of the column, that sets a headline on one line or on few."""
    width = max(1.0, width_in_ems(text))
    size = min(0.16, 0.96 / width) if width < 9.5 else min(0.12, 1.6 / width)
    return round(max(0.066, min(size, 0.96 / longest_word_in_ems(text))), 3)
