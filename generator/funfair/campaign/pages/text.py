from typing import Literal

from funfair.campaign.pages.base import Page
from funfair.campaign.values import Markdown, Picture


class TextPage(Page):
    """A headline over a card of text."""

    type: Literal["text"]
    body: Markdown | None = None
    """The text."""
    image: Picture | None = None
    """A picture above the text."""
