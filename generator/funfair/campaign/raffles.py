"""Prizes that are drawn once, among all who played."""

from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from pydantic import Field

from funfair.campaign.schema import Finding, Findings
from funfair.campaign.values import Model, PrizeId, Text, Whole

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

MAX_RAFFLES = 20
MAX_PLACES = 1000

Entries = Literal["per_play", "per_day", "per_player"]


class RaffleTerms(TypedDict):
    name: str
    prize: str
    winners: int
    reserves: int
    entries: Entries


class Raffle(Model):
    """A draw among all who played. Staff hold it once, and anyone can check it. It needs a backend."""

    first_keys = ("name",)

    name: Text | None = None
    """What players see it called. The prize's name if left out."""
    prize: PrizeId
    """What each winner gets. Its `stock` and `codes` apply, and its other limits don't."""
    winners: Annotated[Whole, Field(ge=1, le=MAX_PLACES)] = 1
    """How many players win. Nobody wins twice."""
    reserves: Annotated[Whole, Field(ge=0, le=MAX_PLACES)] = 0
    """How many more are drawn, in order, for prizes that go unclaimed."""
    entries: Entries = "per_play"
    """What earns an entry: each play, each day with a play or a calendar's door, or the first of those."""

    def counts_doors(self, campaign: "Campaign") -> bool:
        return self.entries != "per_play" and any(page.dates() for page in campaign.pages)

    def terms(self, campaign: "Campaign") -> RaffleTerms:
        return {
            "name": self.name or campaign.prizes[self.prize].name,
            "prize": self.prize,
            "winners": self.winners,
            "reserves": self.reserves,
            "entries": self.entries,
        }

    def check_backend(self, campaign: "Campaign") -> Findings:
        if campaign.backend is None:
            cause = "A raffle needs a backend: one phone can't know who else has entered."
            yield Finding((), cause, 'Add "backend: {url: ...}", or remove the raffle.', on_key=True)

    def check_game(self, campaign: "Campaign") -> Findings:
        if any(page.is_game or page.has_room for page in campaign.pages) or self.counts_doors(campaign):
            return
        cause = "Entries are earned by playing, and there is no game to play."
        fix = "Add a game, or remove the raffle."
        if any(page.dates() for page in campaign.pages):
            fix = 'Write "entries: per_day", so that opening a door counts too.'
        yield Finding((), cause, fix, on_key=True)

    def check_prize(self, campaign: "Campaign") -> Findings:
        if (prize := campaign.prizes.get(self.prize)) is None:
            return
        if prize.is_in_wallet:
            cause = f'"{self.prize}" is paid into the wallet, so nobody could claim it or pass it on.'
            yield Finding(("prize",), cause, 'Name a prize without "points" or "card".')
        elif prize.expires and campaign.ends and prize.expires <= campaign.ends:
            cause = f'"{self.prize}" expires by the end of the campaign, and can\'t be drawn after that.'
            yield Finding(("prize",), cause, 'Give it a later "expires", or draw sooner.', "warning")

    def check_stock(self, campaign: "Campaign") -> Findings:
        if (prize := campaign.prizes.get(self.prize)) is None:
            return
        sharing = [each for each in campaign.raffles.values() if each.prize == self.prize]
        if sharing[-1] is not self:
            return
        needed = sum(each.winners for each in sharing)
        who = f"{len(sharing)} raffles need" if sharing[1:] else "The raffle needs"
        if prize.stock is not None and prize.stock < needed:
            cause = f'{who} {needed:,} of "{self.prize}", and its stock is {prize.stock:,}.'
            yield Finding(("prize",), cause, 'Raise its "stock", or draw fewer "winners".')
        elif prize.codes and len(prize.codes.lines) < needed:
            cause = f'{who} {needed:,} codes of "{self.prize}", and its list has {len(prize.codes.lines):,}.'
            yield Finding(("prize",), cause, "Add more before the draw.", "warning")


def raffles(campaign: "Campaign") -> dict[str, RaffleTerms]:
    return {name: raffle.terms(campaign) for name, raffle in campaign.raffles.items()}


def shared_stock(campaign: "Campaign", won_in_play: set[str]) -> Findings:
    for name, raffle in campaign.raffles.items():
        prize = campaign.prizes[raffle.prize]
        if raffle.prize in won_in_play and (prize.stock is not None or prize.codes):
            cause = f'"{raffle.prize}" can also be won in play, so it may be gone before the raffle is drawn.'
            yield Finding(("raffles", name, "prize"), cause, "Give the raffle a prize of its own.", "warning")
