"""A click on an offer or a card in the preview selects it, and a price offers only cards."""

from collections.abc import Iterator

from funfair.editor.forms.controls import is_on
from funfair.kit.editor import Campaign, Field, Keys, Mark, TypeEditor
from funfair.pages.exchange.model import ExchangePage


class Editor(TypeEditor):
    def marks(self, page: ExchangePage, here: Keys, campaign: Campaign) -> Iterator[Mark]:
        yield from ((f'[data-tile="{name}"]', (*here, "offers", name)) for name in page.offers)
        yield from ((f'[data-card="{name}"]', ("prizes", name)) for name in campaign.cards)

    def choices(self, field: Field) -> dict[str, str] | None:
        if field.path[4:6] != ("price", "cards") or len(field.path) != 7:
            return None
        prizes = {str(prize.path[-1]): prize for prize in field.root.child("prizes").children()}
        cards = [name for name, prize in prizes.items() if is_on(prize.child("card")) or name == field.text]
        return {name: prizes[name].child("name").text or name for name in cards}
