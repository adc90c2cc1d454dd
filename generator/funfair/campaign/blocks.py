"""What a page can show above and below its own content."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from funfair.campaign.schema import Finding, Findings, Types
from funfair.campaign.values import END, Link, Markdown, Model, PageId, Picture, Text, Whole

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

MAX_BLOCKS = 20
MAX_PRODUCTS = 40
MOST_WINNERS = 20
# In characters. A card is half as wide as a phone.
ROOM_ON_A_CARD = {"name": 100, "price": 24, "old_price": 24, "badge": 24}


class Block(Model):
    """One part of a sale page, in a page's `above` or `below`."""

    type: Literal["banner", "text", "products", "button", "winners"]
    """What kind of block this is."""

    @classmethod
    def types(cls, folder: Path | None = None) -> Types:
        return {
            "banner": BannerBlock,
            "text": TextBlock,
            "products": ProductsBlock,
            "button": ButtonBlock,
            "winners": WinnersBlock,
        }


class BannerBlock(Block):
    """A picture as wide as the page."""

    type: Literal["banner"]
    """What kind of block this is."""
    image: Picture
    """The picture. It keeps its shape; 1,280 pixels across is enough."""
    alt: Text
    """What the picture says, for people who can't see it."""
    link: Link | None = None
    """Where a tap on it leads."""


class TextBlock(Block):
    """Headings, paragraphs, lists and pictures."""

    type: Literal["text"]
    """What kind of block this is."""
    body: Markdown
    """The text."""


class Product(Model):
    """A card in a `products` block."""

    name: Text
    """What it is called, in up to 100 characters."""
    image: Picture | None = None
    """Its picture, fitted inside a square."""
    price: Text | None = None
    """Shown as you type it, such as `£24` or `From ¥99`, in up to 24 characters."""
    old_price: Text | None = None
    """The earlier price, shown struck out, in up to 24 characters."""
    badge: Text | None = None
    """A label on the corner, such as `New`, in up to 24 characters."""
    link: Link | None = None
    """Where a tap on the card leads."""

    def check_words_fit(self, campaign: "Campaign") -> Findings:
        for key, room in ROOM_ON_A_CARD.items():
            if (length := len(vars(self).get(key) or "")) > room:
                cause = f'"{key}" has {length:,} characters, but a card has room for {room}.'
                yield Finding((key,), cause, "Shorten it.")

    def check_old_price(self, campaign: "Campaign") -> Findings:
        if self.old_price and not self.price:
            cause = "An old price is struck out, and there is no new one to show beside it."
            yield Finding(("old_price",), cause, 'Add "price".', on_key=True)


class ProductsBlock(Block):
    """A grid of product cards."""

    type: Literal["products"]
    """What kind of block this is."""
    heading: Text | None = None
    """A heading over the cards."""
    items: Annotated[tuple[Product, ...], Field(min_length=1, max_length=MAX_PRODUCTS)]
    """The cards, each with a `name`."""


class ButtonBlock(Block):
    """A button that leads to a website, or to another page of the campaign."""

    exclusive = (("link", "page"),)

    type: Literal["button"]
    """What kind of block this is."""
    label: Text
    """The words on the button."""
    link: Link | None = None
    """The address that it opens. Give this or `page`."""
    page: PageId | None = None
    """The page that it opens. Give this or `link`."""

    def check_it_leads_one_way(self, campaign: "Campaign") -> Findings:
        if self.link and self.page:
            cause = "A button can't lead to both a link and a page."
            yield Finding(("page",), cause, "Remove one of them.", on_key=True)
        elif not (self.link or self.page):
            yield Finding(("type",), "This button leads nowhere.", 'Add "link" or "page".')

    def check_page(self, campaign: "Campaign") -> Findings:
        if self.page == END:
            yield Finding(("page",), f'"{END}" is not a page that can be opened.', "Name a page by its id.")
        elif self.page and self.page in campaign.claim_forms:
            cause = "This form claims a prize, so only a win opens it."
            yield Finding(("page",), cause, "Name another page.")


class WinnersBlock(Block):
    """The latest real wins, with masked names. It needs a backend."""

    type: Literal["winners"]
    """What kind of block this is."""
    heading: Text | None = None
    """The words over the list, in place of "Latest winners"."""
    rows: Annotated[Whole, Field(ge=1, le=10)] | None = None
    """How many show at once, while the rest roll through. 1 in `above`, and 4 in `below`, if left out."""

    def check_backend(self, campaign: "Campaign") -> Findings:
        if campaign.backend is None:
            cause = "A list of winners needs a backend: one phone can't know what the others have won."
            yield Finding(("type",), cause, 'Add "backend: {url: ...}", or remove the block.')

    def check_prizes(self, campaign: "Campaign") -> Findings:
        if all(prize.is_in_wallet for prize in campaign.prizes.values()):
            cause = (
                "This list will stay empty: there is no prize to win, and points and cards are not listed."
            )
            yield Finding(("type",), cause, "Add a prize, or remove the block.", "warning")


def shows_winners(campaign: "Campaign") -> bool:
    return any(isinstance(block, WinnersBlock) for page in campaign.pages for block in page.blocks)


Blocks = Annotated[tuple[Block, ...], Field(max_length=MAX_BLOCKS)]
