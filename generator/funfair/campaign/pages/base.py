from typing import TYPE_CHECKING, ClassVar

from funfair.campaign.schema import Finding, Findings, Types
from funfair.campaign.values import END as END
from funfair.campaign.values import Id, Model, PageId, Picture, Text

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign


class Page(Model):
    """Keys that every page takes."""

    is_game: ClassVar[bool] = False

    id: Id
    """The page's name. Its address is `#<id>`."""
    type: str
    """What kind of page this is."""
    heading: Text | None = None
    """The headline. Covers and games show the campaign's title if there is none."""
    heading_image: Picture | None = None
    """A picture shown in place of the headline. Screen readers still get the words."""
    background: Picture | None = None
    """A picture that fills the screen behind this page."""
    button: Text | None = None
    """The words on the button that leads to the next page."""
    next: PageId | None = None
    """The page that follows, or `end` for none. The next in the list if left out."""

    @classmethod
    def types(cls) -> Types:
        # The registry imports this module.
        from funfair.campaign.pages import PAGE_TYPES

        return PAGE_TYPES

    def check_id(self, campaign: "Campaign") -> Findings:
        if self.id == END:
            cause = f'A page can\'t be called "{END}", because "next: {END}" means that no page follows.'
            yield Finding(("id",), cause, 'Try "ending".')

    def check_next(self, campaign: "Campaign") -> Findings:
        if self.next == self.id != END:
            yield Finding(("next",), "This page leads to itself.", f'Name another page, or "{END}".')
