"""All that the rest of Funfair asks of a page. A type overrides only what differs from these answers."""

from datetime import datetime
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from funfair.campaign.parts import PAGE_PARTS, Part
from funfair.campaign.schema import Model
from funfair.campaign.terms import Form
from funfair.rules.turns import Reward

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign


class Dates(NamedTuple):
    """When a reward can be had, in the campaign's zone."""

    reward: str  # its id
    opens: datetime
    closes: datetime | None = None  # the first instant that is not included
    page: str | None = None  # is open only while a reward that names it is


class PageHooks(Model):
    # What it is.

    is_game: ClassVar[bool] = False
    """Playing it spends a chance. `GamePage` sets this."""
    is_skill: ClassVar[bool] = False
    """Its rounds end in a score, and the player's best is kept. `SkillPage` sets this."""
    is_place: ClassVar[bool] = False
    """No game, yet somewhere that players come to stay."""
    has_room: ClassVar[bool] = False
    """With a backend, people meet on it in rooms, over a WebSocket."""
    spends_wallet: ClassVar[bool] = False
    """Points and cards are spent on it. The games' counters lead to the first such page."""
    unfinished: ClassVar[str | None] = None
    """While this part of the saved record names it, a player may finish their game after it shuts."""
    limits: ClassVar[dict[str, str]] = {}
    """Rows for the manual's table of limits, beyond those that its keys state."""

    # What it shows.

    layout_parts: ClassVar[dict[str, Part]] = PAGE_PARTS
    """What a layout can place, by name, from the top of the page down."""

    @classmethod
    def parts_with(cls, **own: Part | None) -> dict[str, Part]:
        """For a type's `layout_parts`: these, with its own after the headline. None takes one away."""
        head = {name: part for name, part in cls.layout_parts.items() if name in ("heading", "description")}
        rest = {name: part for name, part in cls.layout_parts.items() if name not in own}
        return {name: part for name, part in (head | own | rest).items() if part}

    headline_key: ClassVar[str] = "heading"
    """The key that holds its headline."""
    shows_title: ClassVar[bool] = False
    """With no headline of its own, it shows the campaign's title."""
    shows_description: ClassVar[bool] = False
    """It can open a campaign: it shows the description, and has its own place for `parts.my_result()`."""
    shows_result: ClassVar[bool] = False
    """It tells players which of `campaign.result_titles` is theirs."""

    @property
    def added_characters(self) -> str:
        """Those that its template shows, beyond the campaign's text and the interface's. Fonts keep them."""
        return ""

    # Where it leads.

    def exits(self, following: str | None) -> list[str | None]:
        """Where each way off this page leads, given the page that its `next` or the list puts after it."""
        return [following]

    @property
    def moves_on_after(self) -> int | None:
        """The milliseconds after which it goes on by itself, if it does."""
        return None

    way_back: ClassVar[str] = "close"
    """The message on the button that leads back from a side trip."""

    @property
    def side_trips(self) -> list[str]:
        """Pages that it opens outside the flow, and that lead back to it."""
        return []

    @property
    def comes_before_play(self) -> bool:
        """Any game opens it first, until the player is done with it."""
        return False

    # What it gives.

    how_often: ClassVar[str | None] = None
    """The message that says how often one may play it, on the rules sheet of a campaign with no game."""

    def setup(self, campaign: "Campaign") -> Any:
        """For a game: what its rules take, as plain JSON. Players can read it."""
        return None

    def rewards(self) -> list[Reward]:
        """What a player can earn on it without spending a chance."""
        return []

    def dates(self) -> list[Dates]:
        """For those of its rewards that can't be had at all times."""
        return []

    def needs_server(self, reward: Reward, campaign: "Campaign") -> bool:
        """Whether the phone's word is not enough for it."""
        return False

    @property
    def gives_prizes(self) -> bool:
        return self.is_game or any(reward["draw"] or reward.get("points") for reward in self.rewards())

    # What the backend does for it.

    @property
    def naming_fields(self) -> list[tuple[str, str]]:
        """The id and type of each field of its form that says who a player is."""
        return []

    def form(self, campaign: "Campaign") -> Form | None:
        """The fields that players send from it."""
        return None
