"""The poster's parts, and where they go."""

import math
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from funfair.campaign import invitations
from funfair.campaign.qr import LONGEST_LINK, MARGIN, in_ascii, qr_code
from funfair.campaign.schema import Finding, Findings, Model
from funfair.campaign.values import Colour, Picture, Whole, YesOrNo

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

Box = tuple[float, float, float, float]

SIZE = (1080, 1920)
BOXES: dict[str, Box] = {
    "card": (80, 780, 920, 710),
    "logo": (360, 130, 360, 84),
    "heading": (60, 220, 960, 170),
    "picture": (220, 400, 640, 460),
    "nickname": (130, 880, 820, 64),
    "title": (125, 944, 830, 170),
    "score": (130, 1114, 820, 64),
    "text": (140, 1178, 800, 270),
    "qr": (400, 1530, 280, 280),
    "scan": (140, 1822, 800, 70),
}
MAX_RATIO = 4
# In pixels of the finished poster. Smaller dots don't survive a chat app's compression.
SMALLEST_DOT = 3


class PosterPart(Model):
    """A part of the poster. Write `no` to hide it."""

    bare_text: ClassVar[str | None] = "show"

    show: YesOrNo = True
    """Whether it is drawn."""
    box: Annotated[tuple[Whole, ...], Field(min_length=4, max_length=4)] | None = None
    """Its left, top, width and height, in the background's own pixels."""

    def check_box(self, campaign: "Campaign") -> Findings:
        if self.box is None:
            return
        (x, y, width, height), (across, down) = self.box, campaign.poster.size
        fix = "A box is [left, top, width, height]."
        if width < 1 or height < 1:
            yield Finding(("box",), "This box has no room in it.", fix)
        elif x < 0 or y < 0 or x + width > across or y + height > down:
            cause = f"This box reaches outside the poster, which is {across} x {down} pixels."
            yield Finding(("box",), cause, fix)


class PosterText(PosterPart):
    """Words on the poster. They wrap, then shrink, then end in an ellipsis. Write `no` to hide them."""

    size: Annotated[Whole, Field(ge=4, le=2000)] | None = None
    """The height of the letters, in the background's own pixels."""
    color: Colour | None = None
    """The colour of the letters."""
    align: Literal["left", "center", "right"] = "center"
    """The side of the box that lines keep to."""

    def check_size(self, campaign: "Campaign") -> Findings:
        if self.box and self.size and self.size > self.box[3] > 0:
            cause = f"Letters of {self.size} pixels will shrink to fit a box that is {self.box[3]} high."
            yield Finding(("size",), cause, "Make the box taller.", "warning")


class Poster(Model):
    """The picture that a player saves and shares: of a quiz's result, or as an invitation."""

    background: Picture | None = None
    """A picture in place of the theme's. It gives the poster its shape; 1080 x 1920 if left out."""
    card: PosterPart = PosterPart()
    """The panel behind the result's words. Once `title` or `text` has a box, it needs one too."""
    logo: PosterPart = PosterPart()
    """The theme's logo."""
    heading: PosterText = PosterText()
    """The campaign's title."""
    picture: PosterPart = PosterPart()
    """The result's picture, or its colours. On an invitation, the task's picture."""
    nickname: PosterText = PosterText()
    """The line that says whose result it is."""
    title: PosterText = PosterText()
    """The result's title, or the words of invitation."""
    score: PosterText = PosterText()
    """The score in a knowledge quiz."""
    text: PosterText = PosterText()
    """The result's description, or the campaign's."""
    qr: PosterPart = PosterPart()
    """A QR code of the player's personal link, or else of the campaign's `url`, if it has one."""
    scan: PosterText = PosterText()
    """The QR code's caption."""

    @property
    def size(self) -> tuple[int, int]:
        return self.background.size if self.background else SIZE

    @property
    def scale(self) -> float:
        """From the background's pixels to the finished poster's, whose area is always the same."""
        return math.sqrt(math.prod(SIZE) / math.prod(self.size))

    @property
    def unit(self) -> float:
        """A pixel of the default layout, in the background's pixels."""
        return min(self.size[0] / SIZE[0], self.size[1] / SIZE[1])

    def place(self, name: str) -> Box:
        """In the finished poster's pixels. The default layout is fitted to the middle of any background."""
        x, y, width, height = (side * self.unit for side in BOXES[name])
        left, top = ((own - default * self.unit) / 2 for own, default in zip(self.size, SIZE, strict=True))
        x, y, width, height = getattr(self, name).box or (left + x, top + y, width, height)
        return x * self.scale, y * self.scale, width * self.scale, height * self.scale

    def check_shape(self, campaign: "Campaign") -> Findings:
        if max(self.size) > MAX_RATIO * min(self.size):
            cause = f"One side of this picture is over {MAX_RATIO} times the other."
            yield Finding(("background",), cause, "Crop it; 1080 x 1920 suits most phones.")


def qr_findings(campaign: "Campaign") -> Findings:
    poster = campaign.poster
    if not poster.qr.show or not campaign.has_poster:
        return
    address = invitations.longest_link(campaign) if campaign.invite_task else campaign.url
    at = ("poster", "qr", "box") if poster.qr.box else ("url",)
    if address is None:
        if poster.qr.box:
            yield Finding(at, 'There is no QR code without "url".', "Add it at the top level.", "warning")
        return
    if campaign.invite_task and len(in_ascii(address)) > LONGEST_LINK:
        # The task reports it.
        return
    import segno

    try:
        dots = len(qr_code(address).matrix) + 2 * MARGIN
    except segno.DataOverflowError:
        yield Finding(("url",), "This address is too long for the poster's QR code.", "Use a shorter one.")
        return
    if 0 < min(poster.place("qr")[2:]) < dots * SMALLEST_DOT:
        side = math.ceil(dots * SMALLEST_DOT / poster.scale)
        long = 'the task\'s "link"' if campaign.invite_task and campaign.invite_task.link else '"url"'
        fix = f'Give "poster.qr" a box of at least {side} x {side}, or shorten {long}.'
        yield Finding(at, "The poster's QR code would be too fine to scan.", fix)
