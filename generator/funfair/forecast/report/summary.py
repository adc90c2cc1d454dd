"""The figures at the top, and what they rest on."""

from collections.abc import Iterator

from funfair.campaign.model import Campaign
from funfair.forecast.figures import Forecast
from funfair.forecast.report.wallets import Wallets
from funfair.forecast.report.words import Words
from funfair.forecast.schedule import has_tasks
from funfair.forecast.type_reports import Headline


def headlines(campaign: Campaign, forecast: Forecast, words: Words) -> list[Headline]:
    added = [each for report in forecast.reports for each in report.headlines(words.of(report.page_type))]
    return [*_of_prizes(campaign, forecast, words), *Wallets(campaign, forecast, words).headlines(), *added]


def _of_prizes(campaign: Campaign, forecast: Forecast, words: Words) -> Iterator[Headline]:
    players = forecast.audience.players
    if forecast.cost_by_day:
        cost = forecast.cost_by_day[-1]
        between = words("likely", low=words.money(cost.low), high=words.money(cost.high))
        left_out = _left_out(campaign, forecast, words)
        yield Headline("expected_cost", words.money(cost.expected), between, left_out)
        if game := forecast.dearest:
            page = next(page for page in campaign.pages if page.id == game.page)
            name = words("game", type=words.page_type(page.type), page=page.id)
            if game.cost is None:
                yield Headline("dearest_game", words("unknown"), words("dearest_endless", game=name))
            else:
                yield Headline("dearest_game", words.money(game.cost), words("dearest_note", game=name))
        each = words.money(cost.expected / players)
        yield Headline("cost_per_player", each, words("over_players", count=f"{players:,}"))
    if forecast.plays:
        each = words("per_player", count=words.number(forecast.plays / players))
        yield Headline("plays", words.number(forecast.plays), each)
    limited = {name: prize for name, prize in forecast.prizes.items() if prize.supply is not None}
    ending = [
        (prize.runs_out_chance < 0.5, prize.runs_out_day, name)
        for name, prize in limited.items()
        if prize.runs_out_day
    ]
    if ending:
        _, day, name = min(ending)
        note = words("runs_out_note", day=words.day(day), share=words.share(limited[name].runs_out_chance))
        yield Headline("first_out", campaign.prizes[name].name, note)
    elif limited:
        yield Headline("first_out", words("none"), words("stock_lasts"))
    elif forecast.prizes:
        wins = sum(prize.wins.expected for prize in forecast.prizes.values() if not prize.in_wallet)
        yield Headline("prizes_won", words.number(wins), words("no_stock"))


def _left_out(campaign: Campaign, forecast: Forecast, words: Words) -> str:
    wins = {name: words.number(forecast.prizes[name].wins.expected) for name in forecast.left_out}
    won = [words("won", prize=campaign.prizes[name].name, count=count) for name, count in wins.items()]
    return words("left_out", prizes=words("comma").join(won)) if won else ""


def assumptions(campaign: Campaign, forecast: Forecast, words: Words) -> list[str]:
    audience, found = forecast.audience, []
    if forecast.plays or forecast.prizes:
        found.append(words("assume_players", count=f"{audience.players:,}"))
        if audience.days > 1:
            name = "assume_all_return" if audience.returning == 1 else "assume_return"
            found.append(words(name, share=words.share(audience.returning), days=audience.days))
    if games := sum(page.is_game for page in campaign.pages):
        found.append(words("assume_uses", count=campaign.chances.per_day, share=words.share(audience.uses)))
        if games > 1:
            found.append(words("assume_shared_open" if campaign.windows() else "assume_shared", count=games))
        if campaign.chances.total:
            found.append(words("assume_total", count=campaign.chances.total))
    if isinstance(mix := audience.skill, tuple):
        parts = [words("skill_share", skill=skill, share=words.share(float(share))) for skill, share in mix]
        found += [words("assume_mix", page=page, mix=words("comma").join(parts)) for page in forecast.rounds]
    else:
        found += [words("assume_skill", page=page, skill=mix) for page in forecast.rounds]
    if has_tasks(campaign):
        found.append(words("assume_tasks", share=words.share(audience.tasks)))
    found += Wallets(campaign, forecast, words).assumptions()
    if forecast.cost_by_day:
        found.append(words("assume_cost"))
    found += [each for report in forecast.reports for each in report.assumptions(words.of(report.page_type))]
    return found


def certainty(campaign: Campaign, forecast: Forecast, words: Words) -> list[tuple[str, str]]:
    """Each is "exact" or "simulated", with a sentence."""
    found = [
        (False, words("sure_odds", page=page, plays=f"{plays:,}")) for page, plays in forecast.samples.items()
    ]
    if forecast.plays:
        found.append((forecast.exact, words("sure_plays")))
    for exact in (True, False):
        names = [campaign.prizes[name].name for name, each in forecast.prizes.items() if each.exact == exact]
        if names:
            is_all = len(names) == len(forecast.prizes)
            listed = words("every_prize") if is_all else words("comma").join(names)
            found.append((exact, words("sure_wins", prizes=listed)))
    if (game := forecast.dearest) and game.cost is not None:
        found.append((game.exact, words("sure_dearest")))
    found += Wallets(campaign, forecast, words).certainty()
    if forecast.prizes:
        found.append((False, words("sure_ranges")))
    found += [each for report in forecast.reports for each in report.certainty(words.of(report.page_type))]
    return [("exact" if exact else "simulated", sentence) for exact, sentence in found]
