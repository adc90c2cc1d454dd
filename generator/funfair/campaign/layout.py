"""A designer's layout: a picture, the boxes that a page's parts take on it, and layers."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from funfair.campaign.schema import Finding, Findings, Kind
from funfair.campaign.values import (
    END,
    Colour,
    Duration,
    Link,
    Model,
    Name,
    PageId,
    Picture,
    Text,
    YesOrNo,
)
from funfair.reading.numbers import pixels
from funfair.reading.problems import Mistake, quoted
from funfair.reading.words import yes_or_no

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign
    from funfair.campaign.page import Page

USUAL_WIDTH = 750
# In CSS pixels: how wide an upright layout gets, and one that was drawn for a desktop.
COLUMN, DESKTOP = 480, 1920
MAX_LAYERS = 100
MAX_LENGTH = 100_000
SIDES = ("x", "y", "width", "height")

Pixels = Annotated[int, Kind("whole number", lambda typed, folder: pixels(typed))]
Offset = Annotated[Pixels, Field(ge=-MAX_LENGTH, le=MAX_LENGTH)]
Length = Annotated[Pixels, Field(ge=1, le=MAX_LENGTH)]


class LayoutBox(Model):
    """A box in a layout's pixels, from its top left."""

    bare_list = SIDES

    x: Offset
    """Pixels from the left."""
    y: Offset
    """Pixels from the top."""
    width: Length
    """Pixels across."""
    height: Length
    """Pixels down."""

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height


def _is_shown(typed: str, folder: Path) -> bool:
    try:
        return yes_or_no(typed)
    except Mistake:
        fix = 'Write [x, y, width, height], or "no" to hide the part.'
        raise Mistake(f"{quoted(typed)} is not a box.", fix) from None


class Place(Model):
    """Where a part goes, in a layout's pixels. `no` in place of the box hides the part."""

    bare_list = SIDES
    bare_text = "shown"

    x: Offset | None = None
    """Pixels from the left."""
    y: Offset | None = None
    """Pixels from the top."""
    width: Length | None = None
    """Pixels across."""
    height: Length | None = None
    """Pixels down."""
    shown: Annotated[bool, Kind("yes or no", _is_shown)] = True
    """Whether players see the part."""

    @property
    def box(self) -> LayoutBox | None:
        sides = {side: getattr(self, side) for side in SIDES}
        return LayoutBox(**sides) if self.shown and None not in sides.values() else None

    def check_box_is_whole(self, campaign: "Campaign") -> Findings:
        missing = [side for side in SIDES if getattr(self, side) is None]
        if self.shown and 0 < len(missing) < len(SIDES):
            yield Finding((missing[0],), f'This box has no "{missing[0]}".', "Give all four numbers.")


class Layer(Model):
    """A picture, text or button on a layout. With none of them, it is a place to tap on the picture."""

    exclusive = (("image", "text", "button"), ("link", "page"))
    display_keys = ("text", "button")
    rarely_used = ("behind", "delay", "shown")

    image: Picture | None = None
    """A picture, fitted inside the box."""
    text: Text | None = None
    """Words. A new line in them is kept."""
    button: Text | None = None
    """The words on a button that looks like the campaign's others."""
    box: LayoutBox
    """Where it goes."""
    alt: Text | None = None
    """What its picture says or where it leads, for people who can't see it."""
    link: Link | None = None
    """The address that a tap opens. Give this or `page`."""
    page: PageId | None = None
    """The page that a tap opens. Give this or `link`."""
    size: Annotated[Pixels, Field(ge=1, le=2000)] | None = None
    """The height of its letters, in the layout's pixels. They fit the box if left out."""
    color: Colour | None = None
    """The colour of its words."""
    align: Literal["left", "center", "right"] = "center"
    """Where its lines stand in the box."""
    bold: YesOrNo = False
    """Whether its text is bold."""
    font: Literal["headline", "plain", "serif"] = "headline"
    """The face of its text: that of the campaign's headlines, or the phone's own without or with serifs."""
    entrance: Literal["fade", "rise", "drop", "left", "right", "zoom", "pop"] | None = None
    """How it comes on when the page opens."""
    delay: Duration | None = None
    """How long its entrance waits. Entrances follow one another if left out."""
    motion: Literal["float", "pulse", "swing", "spin", "twinkle", "shake"] | None = None
    """How it keeps moving."""
    behind: YesOrNo = False
    """Whether it lies behind the page's parts. Otherwise it is in front of them."""
    shown: YesOrNo = True
    """Whether players see it."""

    @classmethod
    def idle_keys(cls, given: Mapping[str, str]) -> set[str]:
        idle = {key for keys in cls.exclusive if given.keys() & set(keys) for key in keys} - given.keys()
        idle |= set() if "text" in given else {"align", "bold", "font"}
        idle |= {"alt"} if given.keys() & {"text", "button"} else {"size", "color"}
        return idle | (set() if "entrance" in given else {"delay"})

    @property
    def is_tapped(self) -> bool:
        return self.shown and bool(self.link or self.page or self.button)

    def check_it_is_one_thing(self, campaign: "Campaign") -> Findings:
        given = [key for key in ("image", "text", "button") if getattr(self, key)]
        if len(given) > 1:
            cause = "A layer is a picture, a text or a button, and this is more than one."
            yield Finding((given[1],), cause, "Make a layer for each.", on_key=True)
        elif not (given or self.link or self.page):
            cause = "This layer shows nothing and leads nowhere."
            yield Finding(("box",), cause, 'Add "image", "text" or "button".', "warning")

    def check_button_leads_on(self, campaign: "Campaign") -> Findings:
        for page in campaign.pages if self.button and not (self.link or self.page) else ():
            layout = layout_of(page)
            if layout and any(layer is self for layer in layout.layers) and not campaign.after(page):
                cause = "This button leads nowhere, since no page follows this one."
                yield Finding(("button",), cause, "Give it a link or a page.", "warning")

    def check_it_leads_one_way(self, campaign: "Campaign") -> Findings:
        if self.link and self.page:
            cause = "A layer can't lead to both a link and a page."
            yield Finding(("page",), cause, "Remove one of them.", on_key=True)
        elif self.page == END:
            yield Finding(("page",), f'"{END}" is not a page that can be opened.', "Name a page by its id.")
        elif self.page and self.page in campaign.claim_forms:
            cause = "This form claims a prize, so only a win opens it."
            yield Finding(("page",), cause, "Name another page.")


class Layout(Model):
    """A designer's picture of a page, with the page's parts and any layers placed on it."""

    rarely_used = ("width", "height", "color")

    image: Picture | None = None
    """The mock-up. It spans the page's width from the top, and boxes are in its pixels."""
    width: Annotated[Pixels, Field(ge=100, le=10_000)] | None = None
    """How many pixels across boxes are measured in. The picture's width, or else 750, if left out."""
    height: Length | None = None
    """Without a picture: how far down the layout goes. To its lowest box if left out."""
    color: Colour | None = None
    """The colour beside and under the picture. That of its lower edge if left out."""
    parts: Annotated[dict[Name, Place], Field(max_length=50)] = Field(default_factory=dict)
    """A box for each part, by its name, or `no` to hide it. The others keep a place of their own."""
    layers: Annotated[tuple[Layer, ...], Field(max_length=MAX_LAYERS)] = ()
    """Pictures, text and buttons, from back to front."""

    @property
    def boxes(self) -> dict[str, LayoutBox]:
        """Of the parts that have one."""
        return {name: box for name, place in self.parts.items() if (box := place.box)}

    @property
    def hidden(self) -> list[str]:
        return [name for name, place in self.parts.items() if not place.shown]

    @property
    def size(self) -> tuple[int, int]:
        """Its width and height, in the pixels that its boxes are in."""
        if self.image:
            across, down = self.image.size
            width = self.width or across
            return width, max(1, round(down * width / across))
        boxes = [*self.boxes.values(), *(layer.box for layer in self.layers)]
        return self.width or USUAL_WIDTH, self.height or max([1, *(box.bottom for box in boxes)])

    @property
    def widest(self) -> int:
        """In CSS pixels. On a wider screen it stands in the middle."""
        width, height = self.size
        is_for_a_desktop = width > max(height, 1242) and bool(self.image or self.height)
        return min(width, DESKTOP) if is_for_a_desktop else COLUMN

    @property
    def phone_width(self) -> float:
        """How many of its pixels the parts that have no box take across."""
        return self.size[0] * COLUMN / self.widest


def layout_of(page: "Page") -> Layout | None:
    """Somebody's own type may have had a key of this name before all pages did, and keeps it."""
    return page.layout if isinstance(page.layout, Layout) else None
