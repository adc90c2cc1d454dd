from typing import Literal

from funfair.campaign.model import Campaign
from funfair.campaign.page import Page
from funfair.campaign.schema import Finding, Findings
from funfair.campaign.values import Duration

# In widths: the screen of the tallest phones.
TALLEST = 2.25


class CanvasPage(Page):
    """One screen of an invitation or a story: the pictures, text and buttons of its `layout`."""

    rarely_used = ("advance_after",)

    swipe: Literal["up", "left", "none"] = "up"
    """The swipe that turns to the next page, which an arrow shows. The opposite one turns back."""
    advance_after: Duration | None = None
    """Go on by itself after this long."""

    @property
    def moves_on_after(self) -> int | None:
        return self.advance_after

    @property
    def is_one_screen(self) -> bool:
        """With a height and no picture to span the page, it is centred, and shrinks to fit."""
        layout = self.layout
        return bool(
            layout and layout.height and not layout.image and layout.height <= TALLEST * layout.size[0]
        )

    @property
    def has_own_way_on(self) -> bool:
        layers = self.layout.layers if self.layout else ()
        return any(layer.is_tapped and not layer.link for layer in layers)

    def check_it_shows_something(self, campaign: Campaign) -> Findings:
        drawn = self.layout and (self.layout.image or self.layout.layers)
        if not (drawn or self.heading or self.heading_image or self.background or self.video or self.blocks):
            cause = f'The page "{self.id}" is empty.'
            yield Finding(("id",), cause, "Give its layout a picture or layers.", "warning")
