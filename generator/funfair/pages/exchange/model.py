from typing import Annotated

from pydantic import Field

from funfair.kit.model import (
    Campaign,
    Finding,
    Findings,
    Grant,
    Id,
    Markdown,
    Model,
    Page,
    Part,
    Picture,
    PrizeId,
    Text,
    Whole,
    quoted,
)
from funfair.rules.turns import Reward

MAX_OFFERS = 50


class Price(Model):
    """What an offer takes from the wallet."""

    bare_text = "points"

    points: Annotated[Whole, Field(ge=0, le=1_000_000_000)] = 0
    """The points that it takes."""
    cards: Annotated[tuple[PrizeId, ...], Field(max_length=50)] = ()
    """The cards that it takes. List a card twice to take two."""

    def check_cards(self, campaign: Campaign) -> Findings:
        for index, name in enumerate(self.cards):
            if name in campaign.prizes and not campaign.prizes[name].card:
                cause = f"{quoted(name)} is a prize, but not a card, so players can't pay with it."
                yield Finding(("cards", index), cause, 'Give it "card: yes", or take it out of the price.')


class Offer(Grant):
    """Something to get for points or cards."""

    first_keys = ("name", "price")
    noun = "offer"

    name: Text | None = None
    """What it is called. What it gives, if left out."""
    price: Price
    """What it takes. If its prize can't be given, nothing is taken."""
    limit: Annotated[Whole, Field(ge=1)] | None = None
    """The most times that one player can take it. No limit if left out."""
    image: Picture | None = None
    """Its picture. Its prize's, if left out."""

    def check_price(self, campaign: Campaign) -> Findings:
        if not (self.price.points or self.price.cards or self.limit):
            cause = "This offer is free, and a player can take it any number of times."
            yield Finding(
                ("price",), cause, 'Add "points" or "cards" to its price, or add "limit: 1".', "warning", True
            )


class ExchangePage(Page):
    """An album of the player's cards, their points, and offers to spend them on."""

    layout_parts = Page.parts_with(
        wallet=Part(".balance"),
        album=Part(".album"),
        offers=Part(".stall", needed=True),
        next=Part(".stage > .button", "button"),
    )
    spends_wallet = True
    is_place = True

    body: Markdown | None = None
    """A line under the headline."""
    offers: Annotated[dict[Id, Offer], Field(max_length=MAX_OFFERS)] = Field(default_factory=dict)
    """What can be had, by id. Without any, the page is only an album."""

    @property
    def gives_prizes(self) -> bool:
        return bool(self.offers)

    def reward_id(self, offer: str) -> str:
        return f"offer:{self.id}:{offer}"

    def rewards(self) -> list[Reward]:
        return [
            {
                **offer.as_reward(self.reward_id(name), self.id),
                "price": {"points": offer.price.points, "cards": list(offer.price.cards)},
                "limit": offer.limit,
            }
            for name, offer in self.offers.items()
        ]

    def check_has_something(self, campaign: Campaign) -> Findings:
        if not self.offers and not any(prize.card for prize in campaign.prizes.values()):
            cause = "This page has no offers, and there are no cards for its album."
            yield Finding(("type",), cause, 'Add "offers", or give a prize "card: yes".', "warning")
