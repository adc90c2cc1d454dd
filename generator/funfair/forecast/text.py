"""A whole forecast, as lines for a terminal."""

from collections.abc import Iterator

from funfair.campaign.model import Campaign
from funfair.campaign.skills import written
from funfair.forecast import scores_text, wallet_text
from funfair.forecast.figures import Forecast, PrizeForecast
from funfair.forecast.report.wallets import Wallets
from funfair.forecast.report.words import Words
from funfair.forecast.schedule import has_play, has_tasks
from funfair.forecast.writing import columns, figure, likely, money
from funfair.reading.problems import printable


def lines(campaign: Campaign, forecast: Forecast) -> list[str]:
    parts = []
    if has_play(campaign):
        said = Wallets(campaign, forecast, Words(campaign, "en"))
        parts += [[*_assumed(campaign, forecast), *map(printable, said.assumptions())]]
        parts += [*_prize_parts(campaign, forecast), *wallet_text.parts(campaign, forecast, said)]
        parts += scores_text.parts(forecast)
        parts += [list(_certainty(forecast))]
    parts += [list(map(printable, report.lines())) for report in forecast.reports]
    return [line for part in parts if part for line in ("", *part)][1:]


def _assumed(campaign: Campaign, forecast: Forecast) -> Iterator[str]:
    audience, games = forecast.audience, sum(page.is_game for page in campaign.pages)
    count = figure(forecast.plays)
    plays = f": {'' if forecast.exact else 'about '}{count} play{'s' * (count != '1')}" if games else ""
    yield f"{_counted(audience.players, 'player')} over {_counted(audience.days, 'day')}{plays}."
    if games:
        yield f"All start on the first day, and use {audience.uses * 100:g}% of their chances."
    if games and audience.days > 1:
        yield f"Of one day's players, {audience.returning * 100:g}% come back the next."
    if has_tasks(campaign):
        yield f"{audience.tasks * 100:g}% of the players do every task and earn every reward."
    if games > 1:
        open_ones = " that are open that day" * bool(campaign.windows())
        yield f"The chances are shared evenly among the {'' if open_ones else f'{games} '}games{open_ones}."
    for page in forecast.rounds:
        if isinstance(skill := audience.skill, tuple):
            yield f'They play "{page}" as its bots do. Skills out of 100, and shares: {written(skill)}.'
        else:
            yield f'They play "{page}" as well as its bot does at a skill of {skill} out of 100.'
    for page, size in forecast.samples.items():
        yield f'"{page}" can go too many ways to count, so its odds are from a sample of {size:,} plays.'


def _prize_parts(campaign: Campaign, forecast: Forecast) -> Iterator[list[str]]:
    if not forecast.prizes:
        return
    rows = [["prize", "expected wins", "likely range", "cost", "stock", "runs out"]]
    for name, prize in forecast.prizes.items():
        wins, about = prize.wins, "" if prize.exact else "~"
        cost = "" if prize.unit_cost is None else about + money(prize.unit_cost * wins.expected)
        supply = "" if prize.supply is None else f"{prize.supply:,}"
        rows.append(
            [printable(name), about + figure(wins.expected), likely(wins), cost, supply, _runs_out(prize)]
        )
    filled = [column for column in zip(*rows, strict=True) if any(column[1:])]
    yield list(columns([list(row) for row in zip(*filled, strict=True)], words=1))
    if forecast.cost_by_day:
        yield list(_cost_lines(campaign, forecast))


def _certainty(forecast: Forecast) -> Iterator[str]:
    if not (forecast.prizes or forecast.panel):
        return
    if all(prize.exact for prize in forecast.prizes.values()) and not forecast.panel:
        yield "The expected figures are exact."
    else:
        yield "Expected figures marked ~ are simulated, and the others are exact."
    yield "Ranges are simulated: 9 campaigns in 10 end inside them."
    if forecast.panel:
        yield f"The simulation follows {forecast.panel:,} players by the campaign's own rules."


def _cost_lines(campaign: Campaign, forecast: Forecast) -> Iterator[str]:
    cost, about = forecast.cost_by_day[-1], "" if forecast.cost_is_exact else "~"
    unit = f" {printable(campaign.currency)}" if campaign.currency else ""
    each = money(cost.expected / forecast.audience.players)
    yield f"Expected cost: {about}{money(cost.expected)}{unit}, or {about}{each}{unit} for each player."
    if forecast.left_out:
        won = [f"{name} ({figure(forecast.prizes[name].wins.expected)} won)" for name in forecast.left_out]
        yield f'That leaves out prizes with no "cost": {printable(", ".join(won))}.'
    yield f"Likely range: {money(cost.low)} to {money(cost.high)}{unit}."
    if game := forecast.dearest:
        alone = f'If everyone plays only the dearest game, "{printable(game.page)}"'
        if game.cost is None:
            yield f"{alone}, its extra chances go on too long to tell the cost."
        else:
            yield f"{alone}, the expected cost is {'' if game.exact else '~'}{money(game.cost)}{unit}."


def _runs_out(prize: PrizeForecast) -> str:
    if prize.runs_out_day is None and prize.expires_day:
        return f"day {prize.expires_day} (expired)"
    if prize.runs_out_day is None:
        return "" if prize.supply is None else "unlikely"
    chance = "under 1%" if prize.runs_out_chance < 0.01 else f"{prize.runs_out_chance:.0%}"
    return f"day {prize.runs_out_day}" + f" ({chance} chance)" * (prize.runs_out_chance < 0.995)


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
