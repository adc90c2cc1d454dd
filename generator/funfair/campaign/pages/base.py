from typing import ClassVar

from funfair.campaign.values import Id, Model, Picture, Text

END = "end"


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
    next: Id | None = None
    """The page that follows, or `end` for none. The next in the list if left out."""
