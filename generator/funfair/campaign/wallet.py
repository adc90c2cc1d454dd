"""What a campaign's players can hold, beside chances."""

from typing import TYPE_CHECKING, NamedTuple

from funfair.campaign import odds
from funfair.campaign.grant import Grant
from funfair.campaign.prize import Prize
from funfair.campaign.schema import within

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign


class WalletUse(NamedTuple):
    has_points: bool
    cards: dict[str, Prize]
    is_used: bool
    """Whether a turn can give what takes the wallet's own code to show."""

    @property
    def initials(self) -> dict[str, str]:
        """What stands on each card that has no art: its first letter, or its number if two begin alike."""
        bare = {
            name: card.name.strip()[:1] for name, card in self.cards.items() if not (card.icon or card.image)
        }
        if len({*bare.values()}) == len(bare):
            return bare
        return {name: str(number) for number, name in enumerate(self.cards, 1) if name in bare}


def wallet_use(campaign: "Campaign") -> WalletUse:
    """A game's rules can give points that no key names, so they are asked too."""
    games = [odds.of(page, campaign) for page in campaign.pages if page.is_game]
    has_points = any(game.gives_points for game in games) or any(
        each.points for _, _, each in within(campaign) if isinstance(each, Grant | Prize)
    )
    # They may all come from the brand's own server.
    prices = [reward["price"] for page in campaign.pages for reward in page.rewards() if "price" in reward]
    has_points = has_points or any(price["points"] for price in prices)
    has_bonus = bool(campaign.milestones) or any(
        grant.get("why") for game in games for way in game.all_ways for grant in way.grants
    )
    return WalletUse(has_points, campaign.cards, has_points or has_bonus or bool(campaign.cards))
