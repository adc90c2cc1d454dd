"""The one model of a campaign."""

from typing import Annotated, Literal

from pydantic import Field

from funfair.campaign.pages.base import END, Page
from funfair.campaign.values import (
    Colour,
    End,
    Id,
    Language,
    Link,
    Markdown,
    MarkdownFile,
    Model,
    Money,
    Picture,
    Start,
    Stylesheet,
    Text,
    TimeZone,
    Whole,
)

FORMAT = 1


class Theme(Model):
    """The look of every page."""

    name: Literal["festival", "night", "fresh"] = "festival"
    """The built-in theme to start from."""
    primary: Colour | None = None
    """The brand's colour. The theme's other colours and its art follow it."""
    logo: Picture | None = None
    """A logo at the top of every page."""
    background: Picture | None = None
    """A picture in place of the theme's scene, on pages with no `background` of their own."""
    button: Picture | None = None
    """A picture behind the words of every main button."""
    button_disabled: Picture | None = None
    """The same button while it can't be used. `button` in grey if left out."""
    dialog: Picture | None = None
    """A frame for dialogs and text cards. Its outer quarters keep their shape and its middle stretches."""
    no_win: Picture | None = None
    """The picture shown when a draw wins nothing."""
    stylesheet: Stylesheet | None = None
    """A CSS file that is applied last."""


class Chances(Model):
    """How often one player may play. All games share them."""

    per_day: Annotated[Whole, Field(ge=0, le=1_000_000)] = 3
    """Chances given each day. Unused ones lapse at midnight."""
    total: Annotated[Whole, Field(ge=1)] | None = None
    """The most plays in the whole campaign, extra chances included."""


class Prize(Model):
    """Something to win."""

    name: Text
    """What the player is told they won."""
    icon: Text | None = None
    """An emoji that stands for it, drawn by the phone."""
    image: Picture | None = None
    """Its picture. It is used in place of `icon`."""
    code: Text | None = None
    """A code that the winner can copy. Anyone can read it in the built folder."""
    link: Link | None = None
    """Where "Use now" leads. Anyone can read it in the built folder."""
    instructions: Markdown | None = None
    """How to use it."""
    expires: End | None = None
    """The last day or minute on which it can be used."""
    cost: Money | None = None
    """What one win costs you, in `currency`. It is never published."""
    per_player: Annotated[Whole, Field(ge=1)] | None = None
    """The most times that one player can win it."""
    fallback: Id | None = None
    """The prize given in its place once a limit is reached."""


class Campaign(Model):
    """The top of campaign.yaml."""

    format: Whole = FORMAT
    """The version of this file's format."""
    id: Id
    """Names the built folder and the players' saved state. The folder's name if left out."""
    title: Text
    """The name of the campaign, in the browser's tab and in shared links."""
    description: Text | None = None
    """A sentence for shared links."""
    language: Language = "en"
    """The language of the text. The interface comes in `en` and `zh-CN`; others start from English."""
    timezone: TimeZone = "UTC"
    """The zone of every time in this file, and of the midnight when chances renew."""
    currency: Text | None = None
    """The currency of the prizes' costs."""
    url: Link | None = None
    """The public address of the built folder. Most apps show the share image only if it is given."""
    share_image: Picture | None = None
    """The picture on a shared link."""
    starts: Start | None = None
    """When play opens. Until then players see a countdown."""
    ends: End | None = None
    """The last minute of play, or the last day. After it players see a closing screen."""
    theme: Theme = Theme()
    """The look of every page."""
    rules: MarkdownFile | None = None
    """A Markdown file for the rules sheet. The odds are added to it."""
    strings: dict[str, Text] = {}
    """Interface text to replace, by name."""
    chances: Chances = Chances()
    """How often one player may play."""
    prizes: dict[Id, Prize] = {}
    """What can be won, by id."""
    pages: Annotated[tuple[Page, ...], Field(min_length=1)]
    """The pages, in order."""

    def after(self, page: Page) -> str | None:
        """The id of the page that this one's button leads to."""
        if page.next:
            return None if page.next == END else page.next
        ids = [other.id for other in self.pages]
        following = ids[ids.index(page.id) + 1 :]
        return following[0] if following else None
