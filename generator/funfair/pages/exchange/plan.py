"""What the exchange's template, view and rules sheet need."""

from dataclasses import dataclass, replace
from itertools import groupby

from funfair.kit.plan import OddsTable, PageAssets, Plan, Site
from funfair.pages.exchange.model import ExchangePage, Offer, Price

# A price of more cards than this takes a whole row.
CARDS_ON_A_TILE = 3


@dataclass(frozen=True)
class Tile:
    """An offer as it is drawn."""

    id: str
    offer: Offer
    name: str
    gives: str  # what its name doesn't say
    price: str
    is_wide: bool


def plan(page: ExchangePage, site: Site, assets: PageAssets) -> Plan:
    campaign = site.campaign
    tiles = _in_full_rows([_tile(name, offer, site) for name, offer in page.offers.items()])
    prizes = {
        name: {"per_player": prize.per_player, "fallback": prize.fallback}
        for name, prize in campaign.prizes.items()
        if prize.per_player or prize.fallback
    }
    unlimited = {"per_player": None, "fallback": None}
    offered = {name: unlimited for offer in page.offers.values() for name in campaign.drawn(offer.shares)}
    draws = [OddsTable(tile.name, tile.offer.shares) for tile in tiles if tile.offer.draw]
    return Plan(
        values={"tiles": tiles, "cards": campaign.cards},
        data={
            "offers": dict(zip(page.offers, page.rewards(), strict=True)),
            "cards": list(campaign.cards),
            "prizes": offered | prizes,
        },
        draws=draws,
        notes=[*(_rule(tile, site) for tile in tiles), site.words("offers_rule")] if tiles else [],
    )


def _tile(name: str, offer: Offer, site: Site) -> Tile:
    gives = site.words.grant(offer)
    says_all = not offer.name or not (offer.points or offer.chances)
    is_wide = len(offer.price.cards) > CARDS_ON_A_TILE
    return Tile(
        name, offer, offer.name or gives, "" if says_all else gives, _price(offer.price, site), is_wide
    )


def _in_full_rows(tiles: list[Tile]) -> list[Tile]:
    """Two stand in a row, and one that would be left on its own takes all of it."""
    found: list[Tile] = []
    for _, alike in groupby(tiles, lambda tile: tile.is_wide):
        *others, last = alike
        found += [*others, last if len(others) % 2 else replace(last, is_wide=True)]
    return found


def _price(price: Price, site: Site) -> str:
    words, parts = site.words, []
    if price.points:
        parts.append(words("points_count", count=price.points))
    for card in dict.fromkeys(price.cards):
        name, count = site.campaign.prizes[card].name, price.cards.count(card)
        parts.append(name if count == 1 else words("price_cards", card=name, number=count))
    return " + ".join(parts) or words("free")


def _rule(tile: Tile, site: Site) -> str:
    name = f"{tile.name} ({tile.gives})" if tile.gives else tile.name
    rule = site.words("offer_rule", offer=name, price=tile.price)
    return f"{rule} {site.words('offer_limit', count=tile.offer.limit)}" if tile.offer.limit else rule
