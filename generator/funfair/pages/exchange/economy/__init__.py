"""What `check` says of a campaign's offers, taken together."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from funfair.campaign.draws import listed
from funfair.kit.model import Campaign, Finding, Findings, Keys, quoted
from funfair.pages.exchange.economy.loops import CHANCES, POINTS, Loop, loops
from funfair.pages.exchange.economy.supply import Supply
from funfair.pages.exchange.model import ExchangePage, Offer

MORE_PLAYS = "or allow more plays"


def findings(campaign: Campaign) -> Findings:
    offers = dict(_offers(campaign))
    if not offers:
        return
    supply = cache(lambda ends: Supply(campaign.model_copy(update={"ends": ends})))
    for at, offer in offers.values():
        # What is earned after its page has closed is of no use.
        ends = (campaign.ends, campaign.pages[int(at[1])].closes)
        yield from _out_of_reach(at, offer, supply(min(filter(None, ends), default=None)))
        yield from _goes_off_sale(at, offer, campaign)
    for loop in loops(campaign):
        yield _loop(loop, [offers[reward][0] for reward in loop.offers])


def _offers(campaign: Campaign) -> Iterator[tuple[str, tuple[Keys, Offer]]]:
    for index, page in enumerate(campaign.pages):
        if isinstance(page, ExchangePage):
            for name, offer in page.offers.items():
                yield page.reward_id(name), (("pages", index, "offers", name), offer)


def _out_of_reach(at: Keys, offer: Offer, supply: Supply) -> Findings:
    name, price = quoted(str(at[-1])), offer.price
    if price.points and (most := supply.points()) < price.points:
        has = f"the luckiest player gets {most:,.0f} in all" if most else "players have no way to earn points"
        cause = f"Nobody can afford {name}: it costs {price.points:,} points, and {has}."
        fix = (
            f"Lower the price, give more points, {MORE_PLAYS}."
            if most
            else 'Give a cell or a prize "points".'
        )
        yield Finding((*at, "price"), cause, fix, "warning", True)
    nobody = f"Nobody can complete the set for {name}"
    for card, needed in Counter(price.cards).items():
        if (most := supply.cards([card])) < needed:
            why = f"no player can get more than {most:,.0f}" if most else "players have no way to get one"
            cause = f"{nobody}: it takes {needed} of the card {quoted(card)}, and {why}."
            fix = 'Put the card in a draw, and see that its "stock" and "per_player" allow enough.'
            yield Finding((*at, "price", "cards", price.cards.index(card)), cause, fix, "warning")
            return
    if price.cards and (most := supply.cards(price.cards)) < len(price.cards):
        cause = (
            f"{nobody}: it takes {len(price.cards)} cards, and the luckiest player gets {most:,.0f} in all."
        )
        yield Finding((*at, "price"), cause, f"Ask for fewer cards, {MORE_PLAYS}.", "warning", True)


def _goes_off_sale(at: Keys, offer: Offer, campaign: Campaign) -> Findings:
    """Since nothing may be taken for a prize that can't be given, one such prize stops the whole draw."""
    tables = campaign.draws[offer.draw].tables() if isinstance(offer.draw, str) else [listed(offer.draw)]
    drawn = dict.fromkeys(share["prize"] for table in tables for share in table if share["odds"])
    for name in drawn if len(drawn) > 1 else ():
        if campaign.prizes[name].is_limited and not campaign.prizes[name].fallback:
            cause = (
                f"This offer goes off sale whenever {quoted(name)} has run out, or reached a player's limit."
            )
            fix = f'Give {quoted(name)} a "fallback", so that the other prizes stay on sale.'
            yield Finding((*at, "draw"), cause, fix, "warning", True)
            return


def _loop(loop: Loop, places: list[Keys]) -> Finding:
    steps = [f"taking {quoted(str(at[-1]))}" for at in places] + [
        f"playing {quoted(page)}" for page in loop.games
    ]
    how = steps[0] if len(steps) == 1 else f"{', '.join(steps[:-1])} and {steps[-1]}"
    made = {POINTS: "points", CHANCES: "chances"}.get(loop.gain) or f"the prize {quoted(loop.gain)}"
    cause = f"A loop makes {made} from nothing: {how} gives back more than it costs, without end."
    cap = ', or cap the plays with "chances: {total: 50}"' if loop.games else ""
    return Finding(places[0], cause, f'Raise the price, or give the offer a "limit"{cap}.', "warning", True)
