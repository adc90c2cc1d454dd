"""What is allowed, but costs a marketer dear. These play the games, so the campaign must have no errors."""

from collections.abc import Iterator

from funfair.campaign import long_run, odds
from funfair.campaign.draws import shares, winnable
from funfair.campaign.leaderboards import rank_draws, ranks_share_stock
from funfair.campaign.model import Campaign
from funfair.campaign.prize import Prize
from funfair.campaign.raffles import shared_stock
from funfair.campaign.schema import Finding, Findings
from funfair.campaign.tasks import task_rewards
from funfair.rules.draws import Share

COSTLY = 100
# Currencies whose unit is small, and roughly how small.
SMALL_UNITS = {
    10: "CZK HKD MXN NOK SEK TRY TWD ZAR",
    100: "BDT HUF INR JPY KES PHP PKR RUB THB",
    1000: "CLP COP KRW NGN",
    10_000: "IDR VND",
}
ROUNDING = 1e-9


def findings(campaign: Campaign) -> Findings:
    games = {index: odds.of(page, campaign) for index, page in enumerate(campaign.pages) if page.is_game}
    draws = [draw for game in games.values() for draw in _draws(game, campaign.chances.total)]
    draws += [reward["draw"] for page in campaign.pages for reward in page.rewards()]
    draws += [reward["draw"] for reward in task_rewards(campaign)]
    total = campaign.chances.total
    draws += [each.shares for play, each in campaign.milestones.items() if total is None or play <= total]
    on_offer = {prize for draw in draws for prize in winnable(draw, campaign)}
    on_offer |= {
        prize
        for game in games.values()
        for name in filter(game.names, () if game.is_complete else campaign.prizes)
        for prize in winnable(shares(name, {}), campaign)
    }
    yield from shared_stock(campaign, on_offer)
    yield from ranks_share_stock(campaign, on_offer)
    by_staff = {raffle.prize for raffle in campaign.raffles.values()}
    by_staff |= {prize for draw in rank_draws(campaign) for prize in winnable(draw, campaign)}
    for name, prize in campaign.prizes.items():
        if name in by_staff - on_offer:
            continue
        if name not in on_offer:
            yield Finding(
                ("prizes", name), f'Nobody can win "{name}".', _way_out(name, campaign), "warning", True
            )
        elif prize.stock == 0:
            cause = f'Nobody can win "{name}": its stock is 0, but players still see it.'
            yield Finding(
                ("prizes", name, "stock"), cause, "Raise it, or take the prize out of play.", "warning"
            )
        elif _is_costly(prize, campaign) and prize.stock is None and not (prize.codes or prize.per_day):
            cause = f'"{name}" costs {prize.cost:,} a win, and there is no limit to how many can be won.'
            fix = 'Give it a "stock"' + ("." if campaign.backend else ', which needs "backend".')
            yield Finding(("prizes", name, "cost"), cause, fix, "warning")
    for index, game in games.items() if campaign.chances.total is None else ():
        if (extra := _most_extra(game)) > 1 - ROUNDING:
            cause = f"Extra chances never end: a turn costs 1 chance, and wins back {extra:.3g} on average."
            fix = 'Give fewer, or cap the plays with "chances: {total: 50}".'
            yield Finding(("pages", index, "id"), cause, fix, "warning")


def _draws(game: odds.Odds, most_turns: int | None) -> Iterator[list[Share] | str]:
    yield from () if game.is_complete else game.draws
    seen, fresh, turns = {0}, {0}, 0
    while fresh and turns != most_turns:
        onward = [way for position in fresh for way in game.ways[position]]
        yield from (draw for way in onward for draw in way.draws)
        fresh = {way.position for way in onward} - seen
        seen |= fresh
        turns += 1


def _way_out(name: str, campaign: Campaign) -> str:
    for other, prize in campaign.prizes.items():
        if prize.fallback == name and not (prize.is_limited or prize.expires_during(campaign)):
            return f'It is the fallback of "{other}", which has no limit to reach.'
    return 'Put it in a "draw" with odds above 0%, or somewhere that players can get to, or remove it.'


def _is_costly(prize: Prize, campaign: Campaign) -> bool:
    currency = (campaign.currency or "").upper()
    unit = next((unit for unit, codes in SMALL_UNITS.items() if currency in codes.split()), 1)
    return prize.cost is not None and prize.cost >= COSTLY * unit


def _most_extra(game: odds.Odds) -> float:
    spreads = long_run.circuits(game.ways) if game.gives_chances else []
    return max((long_run.extra_per_play(game.ways, spread) for spread in spreads), default=0)
