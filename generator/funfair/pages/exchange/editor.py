"""A click on an offer or a card in the preview selects it."""

from collections.abc import Iterator

from funfair.kit.editor import Campaign, Keys, Mark, TypeEditor
from funfair.pages.exchange.model import ExchangePage


class Editor(TypeEditor):
    def marks(self, page: ExchangePage, here: Keys, campaign: Campaign) -> Iterator[Mark]:
        yield from ((f'[data-tile="{name}"]', (*here, "offers", name)) for name in page.offers)
        yield from ((f'[data-card="{name}"]', ("prizes", name)) for name in campaign.cards)
