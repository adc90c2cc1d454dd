"""Sentences and figures about dates, wallets and other people. The terminal shows the same assumptions."""

from collections import Counter
from collections.abc import Iterator

from funfair.campaign.model import Campaign
from funfair.forecast.figures import Forecast, SetForecast
from funfair.forecast.report.words import Words
from funfair.forecast.schedule import settings
from funfair.forecast.type_reports import Headline
from funfair.rules.offers import sure_prize
from funfair.rules.turns import Price, Reward


class Wallets:
    def __init__(self, campaign: Campaign, forecast: Forecast, words: Words) -> None:
        self.campaign, self.forecast, self.words = campaign, forecast, words

    def assumptions(self) -> Iterator[str]:
        campaign, forecast, words = self.campaign, self.forecast, self.words
        audience, applying = forecast.audience, settings(campaign)
        if forecast.panel is None:
            return
        if campaign.windows() or any(draw.periods for draw in campaign.draws.values()):
            yield words("assume_hours")
        if forecast.first_date and not campaign.starts:
            yield words("assume_first_date", date=forecast.first_date.isoformat())
        if any(page.dates() for page in campaign.pages):
            yield words("assume_doors")
        if "invited" in applying:
            yield words("assume_invited", share=words.share(audience.invited))
        if "codes" in applying:
            yield words("assume_codes", codes=f"{audience.codes:g}")
        for name in forecast.short_lists:
            yield words("assume_short_list", task=campaign.tasks[name].name)
        if "spends" in applying:
            yield words("assume_spends", share=words.share(audience.spends))
        if "saves_for" in applying and audience.spends:
            yield words(f"assume_saves_{audience.saves_for}")
        if campaign.raffles:
            yield words("assume_raffles")
        if forecast.ranks:
            yield words("assume_ranks")

    def headlines(self) -> Iterator[Headline]:
        forecast, words = self.forecast, self.words
        if forecast.sets:
            first = forecast.sets[0]
            yield Headline("set_completed", words.number(first.players.expected), self.when(first))
        if (points := forecast.points) and points.unspent_cost is not None:
            note = words("unspent_note", points=words.number(points.unspent.expected))
            yield Headline("unspent_cost", words.money(points.unspent_cost), note)

    def certainty(self) -> Iterator[tuple[bool, str]]:
        forecast, words = self.forecast, self.words
        figures = [(each.exact, words("sure_set", set=self.set_name(each))) for each in forecast.sets]
        if points := forecast.points:
            figures += [(points.earned_is_exact, words("sure_earned")), (points.exact, words("sure_unspent"))]
        for exact in (True, False):
            names = [self.gives(each.offer) for each in forecast.offers.values() if each.exact == exact]
            figures += [(exact, words("sure_offers", offers=words("comma").join(names)))] if names else []
        yield from sorted(figures, key=lambda each: not each[0])
        if forecast.panel:
            yield False, words("sure_panel", players=f"{forecast.panel:,}")

    def when(self, found: SetForecast) -> str:
        words, half = self.words, found.day_of(0.5)
        if half is None:
            return words("set_nobody")
        share = words.share(found.players.expected / self.forecast.audience.players)
        return words("set_note", share=share, day=words.day(half))

    def set_name(self, found: SetForecast) -> str:
        if found.offer is None:
            return self.words("all_cards")
        return self.words("cards_for", offer=self.gives(self.forecast.offers[found.offer].offer))

    def cards(self, names: list[str]) -> str:
        prizes, counts = self.campaign.prizes, Counter(names).items()
        return self.words("comma").join(prizes[name].name + f" × {n}" * (n > 1) for name, n in counts)

    def price(self, price: Price) -> str:
        points = self._count("points_count", price["points"])
        return " + ".join(filter(None, [points, self._count("cards_count", len(price["cards"]))])) or "0"

    def gives(self, offer: Reward) -> str:
        prize = sure_prize(offer)
        parts = [
            self.campaign.prizes[prize].name if prize else self.words("a_draw") if offer["draw"] else "",
            self._count("points_count", offer.get("points", 0)),
            self._count("chances_count", offer["extra"]),
        ]
        return " + ".join(filter(None, parts))

    def _count(self, name: str, count: int) -> str:
        return self.words(name, count=f"{count:,}") if count else ""
